import { expect, test } from "vitest";
import { GET as fileRoute } from "@/app/api/files/[sha256]/[name]/route";
import { db } from "@/lib/platform/database";
import { fileUrl, putFile, serveFile, signLink } from "@/lib/platform/files";
import { readUpload, receiveUpload } from "@/lib/projects";
import { LARGEST_UPLOAD_BYTES } from "@/lib/projects/schemas";
import { requestTo } from "../support/surfaces";
import { download, failureOf, newUser } from "../support/users";

const bytes = Buffer.from([0, 255, 1, 254]);

test("the same bytes are stored once, and come back whole from a signed URL", async () => {
  const [sha256] = await Promise.all([putFile(bytes), putFile(bytes)]);
  expect(await db().fileBlob.count({ where: { sha256 } })).toBe(1);
  expect(await download(await fileUrl({ sha256, mediaType: "application/zip", name: "../启动 #1?.zip" }))).toEqual(
    bytes,
  );
});

test("a file is served so that it cannot run with our origin", async () => {
  const sha256 = await putFile(Buffer.from("<script>alert(1)</script>"));
  const { searchParams } = new URL(await fileUrl({ sha256, mediaType: "text/html", name: "a.html" }));
  const { headers } = await serveFile(sha256, "a.html", searchParams);
  expect(headers.get("content-security-policy")).toMatch(/^sandbox;/);
  expect(headers.get("x-content-type-options")).toBe("nosniff");
  expect(headers.get("content-disposition")).toMatch(/^attachment/);
});

test.each([
  ["another type", (url: string) => url.replace("image%2Fpng", "text%2Fhtml")],
  ["another name", (url: string) => url.replace("a.png", "a.exe")],
  ["another file", (url: string) => url.replace(/[0-9a-f]{64}/, "0".repeat(64))],
  ["a later expiry", (url: string) => url.replace("expires=", "expires=9")],
  ["no signature", (url: string) => url.replace(/&signature=.*/, "")],
])("a link changed to %s is refused", async (_name, change) => {
  const url = await fileUrl({ sha256: await putFile(bytes), mediaType: "image/png", name: "a.png" });
  expect((await failureOf(download(change(url)))).code).toBe("FORBIDDEN");
});

test("a link opens in a sandboxed card, but not from another site's script", async () => {
  const file = { sha256: await putFile(bytes), name: "a.png" };
  const url = await fileUrl({ ...file, mediaType: "image/png" });
  const statusFrom = async (origin: string) =>
    (await fileRoute(requestTo(url, { headers: { origin } }), { params: Promise.resolve(file) })).status;
  expect([await statusFrom("null"), await statusFrom("https://elsewhere.test")]).toEqual([200, 403]);
});

test("a link expires", async () => {
  const sha256 = await putFile(bytes);
  const signed = await signLink(["file", sha256, "a.png", "image/png"], Date.now() - 26 * 3_600_000);
  const query = new URLSearchParams({ type: "image/png", ...signed });
  expect((await failureOf(serveFile(sha256, "a.png", query))).code).toBe("LINK_EXPIRED");
});

async function startUpload() {
  const user = await newUser();
  const { uploadId, uploadUrl } = await user.api.projects.createUpload({ name: "logo.png" });
  const put = (body: BodyInit, url = uploadUrl) => receiveUpload(uploadId, requestTo(url, { method: "PUT", body }));
  return { ...user, uploadId, uploadUrl, put };
}

test("an upload takes its bytes once, and only members can read them", async () => {
  const { userId, uploadId, put } = await startUpload();
  expect((await failureOf(readUpload(userId, uploadId))).message).toContain("has not received its file");
  await put(bytes);
  await put(bytes);
  expect((await failureOf(put("other"))).code).toBe("CONFLICT");
  expect(await db().fileCharge.count({ where: { userId } }), "a refused file is not stored").toBe(1);
  expect(await readUpload(userId, uploadId)).toMatchObject({ name: "logo.png", bytes });
  expect((await failureOf(readUpload((await newUser()).userId, uploadId))).code).toBe("NOT_FOUND");
});

test("an upload refuses another's signature, no bytes and too many, and stays usable", async () => {
  const [{ put }, other] = [await startUpload(), await startUpload()];
  expect((await failureOf(put(bytes, other.uploadUrl))).code).toBe("FORBIDDEN");
  expect((await failureOf(put(""))).code).toBe("INVALID_FILE");
  expect((await failureOf(put(new Blob([Buffer.alloc(LARGEST_UPLOAD_BYTES + 1)]).stream()))).code).toBe(
    "PAYLOAD_TOO_LARGE",
  );
  expect(await put(bytes)).toMatchObject({ size: 4 });
});
