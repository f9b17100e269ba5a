import { onBehalfOf } from "@/lib/platform/actor";
import { db, isUuid } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { putFile, readFile, signLink, verifyLink } from "@/lib/platform/files";
import { sha256 } from "@/lib/platform/hash";
import { readBody } from "@/lib/platform/http/body";
import { settings } from "@/lib/platform/settings";
import { LARGEST_UPLOAD_BYTES } from "./schemas";

const KEPT_MS = 7 * 86_400_000;

function noSuchUpload(uploadId: string): AppError {
  return new AppError("NOT_FOUND", `There is no upload with the id "${uploadId}".`, {
    suggestions: ["Start one with create_upload. An upload is kept for seven days."],
  });
}

function holdsAnotherFile(): AppError {
  return new AppError("CONFLICT", "This upload already holds a different file.", {
    suggestions: ["Start another with create_upload."],
  });
}

export async function uploadUrls(uploadId: string): Promise<{ uploadUrl: string; pageUrl: string }> {
  const query = new URLSearchParams(await signLink(["upload", uploadId]));
  const { baseUrl } = settings();
  return {
    uploadUrl: `${baseUrl}/api/uploads/${uploadId}?${query}`,
    pageUrl: `${baseUrl}/upload/${uploadId}?${query}`,
  };
}

/** For whoever holds an upload's signed link, with no sign-in. */
export async function describeUpload(
  uploadId: string,
  query: URLSearchParams,
): Promise<{ name: string; received: boolean; uploadUrl: string }> {
  await verifyLink(["upload", uploadId], query);
  const upload = await db().upload.findUnique({ where: { id: uploadId } });
  if (!upload) throw noSuchUpload(uploadId);
  return { name: upload.name, received: upload.fileSha256 !== null, uploadUrl: `/api/uploads/${uploadId}?${query}` };
}

/** Takes the bytes of a PUT. The same bytes may be sent again; other bytes never replace them. */
export async function receiveUpload(uploadId: string, request: Request): Promise<{ uploadId: string; size: number }> {
  await describeUpload(uploadId, new URL(request.url).searchParams);
  const bytes = await readBody(request, LARGEST_UPLOAD_BYTES);
  if (bytes.length === 0) {
    throw new AppError("INVALID_FILE", "The file is empty.", {
      suggestions: ["Send its bytes as the request body, as `curl -T FILE URL` does."],
    });
  }
  const upload = await db().upload.findUnique({ where: { id: uploadId } });
  // Before storing, or whoever holds the link could fill its maker's allowance with refused files.
  if (upload?.fileSha256 && upload.fileSha256 !== sha256(bytes)) throw holdsAnotherFile();
  const fileSha256 = await onBehalfOf(upload?.userId, () => putFile(bytes));
  const { count } = await db().upload.updateMany({
    where: { id: uploadId, OR: [{ fileSha256: null }, { fileSha256 }] },
    data: { fileSha256 },
  });
  if (count === 0) throw holdsAnotherFile();
  return { uploadId, size: bytes.length };
}

/** A finished upload from any project of which the user is a member. */
export async function findUpload(userId: string, uploadId: string): Promise<{ name: string; sha256: string }> {
  const upload = isUuid(uploadId)
    ? await db().upload.findFirst({ where: { id: uploadId, project: { memberships: { some: { userId } } } } })
    : null;
  if (!upload) throw noSuchUpload(uploadId);
  if (!upload.fileSha256) {
    throw new AppError("CONFLICT", `The upload "${upload.name}" has not received its file yet.`, {
      suggestions: ["PUT the bytes to its uploadUrl, or choose the file at its pageUrl, then try again."],
    });
  }
  return { name: upload.name, sha256: upload.fileSha256 };
}

export async function readUpload(userId: string, uploadId: string): Promise<{ name: string; bytes: Uint8Array }> {
  const { name, sha256: hash } = await findUpload(userId, uploadId);
  return { name, bytes: await readFile(hash) };
}

/** Whatever was made from an upload refers to the file itself, and keeps it. */
export async function removeOldUploads(): Promise<void> {
  await db().upload.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - KEPT_MS) } } });
}
