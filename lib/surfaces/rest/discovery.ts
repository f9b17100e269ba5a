import { authorizationServerMetadata, resourceMetadata } from "@/lib/auth/oauth/metadata";
import { route } from "@/lib/platform/http/route";
import { addressedOrigin } from "@/lib/platform/http/trust";
import { settings } from "@/lib/platform/settings";
import { noSuchRoute } from "../admission";

export const handleDiscovery = route(async (request) => {
  const name = /^\/\.well-known\/([\w-]+)(\/mcp)?$/.exec(new URL(request.url).pathname)?.[1];
  if (name === "oauth-authorization-server") return Response.json(authorizationServerMetadata());
  if (name !== "oauth-protected-resource") throw noSuchRoute(request);
  return Response.json(resourceMetadata(addressedOrigin(request.headers, settings())));
});
