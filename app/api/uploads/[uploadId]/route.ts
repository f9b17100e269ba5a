import { route } from "@/lib/platform/http/route";
import { receiveUpload } from "@/lib/projects";

export const PUT = route(async (request, { params }: { params: Promise<{ uploadId: string }> }) =>
  Response.json(await receiveUpload((await params).uploadId, request)),
);
