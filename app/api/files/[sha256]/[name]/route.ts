import { serveFile } from "@/lib/platform/files";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  async (request, { params }: { params: Promise<{ sha256: string; name: string }> }) => {
    const { sha256, name } = await params;
    return serveFile(sha256, name, new URL(request.url).searchParams);
  },
  { forSandboxes: true },
);
