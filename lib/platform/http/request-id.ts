import { randomUUID } from "node:crypto";

/** A proxy's id is kept, so that its log and ours can be read together. */
export function requestIdOf(headers: Headers): string {
  const given = headers.get("x-request-id");
  return given && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}
