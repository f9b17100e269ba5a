import { uploadFile } from "@/components/api/upload";
import type { Attachment } from "@/lib/chat/schemas";

/** The kind here only picks an icon: the server reads the file to know what it is. */
export async function attach(projectId: string, file: File): Promise<Attachment> {
  const uploadId = await uploadFile(projectId, file);
  return { uploadId, name: file.name, kind: file.type.startsWith("image/") ? "image" : "text" };
}
