import { AppError } from "@/lib/platform/errors";
import { formatBytes } from "@/lib/platform/text";
import { LARGEST_UPLOAD_BYTES } from "@/lib/projects/schemas";
import { api } from "./client";
import { fetchOrThrow } from "./failure";

export async function putUpload(uploadUrl: string, file: File): Promise<void> {
  if (file.size > LARGEST_UPLOAD_BYTES) {
    const sizes = `${formatBytes(file.size)}, and the limit is ${formatBytes(LARGEST_UPLOAD_BYTES)}`;
    throw new AppError("PAYLOAD_TOO_LARGE", `${file.name} is ${sizes}.`, { suggestions: ["Choose a smaller file."] });
  }
  // The page may be open at 127.0.0.1 while the link says localhost.
  const { pathname, search } = new URL(uploadUrl, window.location.origin);
  await fetchOrThrow(pathname + search, { method: "PUT", body: file });
}

/** Sends a file and gives the id by which operations take it. */
export async function uploadFile(project: string, file: File): Promise<string> {
  const { uploadId, uploadUrl } = await api.projects.createUpload({ project, name: file.name });
  await putUpload(uploadUrl, file);
  return uploadId;
}
