import { createHash, randomBytes } from "node:crypto";

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** 256 random bits that are safe in a URL. */
export function randomSecret(): string {
  return randomBytes(32).toString("base64url");
}
