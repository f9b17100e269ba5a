import { AwsClient } from "aws4fetch";
import { AppError, messageOf } from "../errors";
import { log } from "../log";
import type { Settings } from "../settings";

const TIME_LIMIT_MS = 60_000;

function unavailable(reason: string): AppError {
  log().error({ reason }, "The file store failed");
  return new AppError("STORAGE_UNAVAILABLE", `The file store ${reason}.`, {
    suggestions: ["Try again in a moment. If it keeps happening, the operator should check the S3_ settings."],
  });
}

/** Objects named by their hash, under a bucket's URL in either of S3's styles. */
export function s3Bucket(bucketUrl: string, { S3_ACCESS_KEY_ID = "", S3_SECRET_ACCESS_KEY = "", S3_REGION }: Settings) {
  const client = new AwsClient({
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
    service: "s3",
    region: S3_REGION,
    retries: 2,
  });

  /** The answer's body, or nothing where there is no such object. */
  async function send(method: string, sha256: string, init?: RequestInit): Promise<Uint8Array | undefined> {
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    const { ok, status, body } = await client
      .fetch(`${bucketUrl.replace(/\/+$/, "")}/${sha256}`, { ...init, method, signal, cache: "no-store" })
      .then(async (answer) => ({ ok: answer.ok, status: answer.status, body: Buffer.from(await answer.arrayBuffer()) }))
      .catch((error: Error) =>
        Promise.reject(unavailable(`could not be reached (${messageOf(error.cause ?? error)})`)),
      );
    if (ok) return body;
    const code = /<Code>(\w+)</.exec(body.toString())?.[1];
    if (status === 404 && code !== "NoSuchBucket" && method !== "PUT") return undefined;
    throw unavailable(`answered ${status}${code ? ` ${code}` : ""}`);
  }

  return {
    // The store checks the bytes against this header, so a damaged upload is refused.
    put: async (sha256: string, bytes: Uint8Array) =>
      void (await send("PUT", sha256, {
        body: bytes as Uint8Array<ArrayBuffer>,
        headers: { "x-amz-content-sha256": sha256 },
      })),
    get: (sha256: string) => send("GET", sha256),
    remove: async (sha256: string) => void (await send("DELETE", sha256)),
  };
}
