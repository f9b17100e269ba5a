import { servePreview } from "@/lib/factory";
import { route } from "@/lib/platform/http/route";

export const GET = route(async (request, { params }: { params: Promise<{ sha256: string }> }) =>
  servePreview((await params).sha256, new URL(request.url).searchParams),
);
