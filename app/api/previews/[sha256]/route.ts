import { servePreview } from "@/lib/factory";
import { route } from "@/lib/platform/http/route";

export const GET = route(async (request, { params }: { params: Promise<{ sha256: string }> }) => {
  const { sha256 } = await params;
  return servePreview(sha256, new URL(request.url).searchParams);
});
