import { createHmac, timingSafeEqual } from "node:crypto";
import { instanceSecret } from "../database/instance-values";
import { AppError } from "../errors";

const HOUR_SECONDS = 3600;
const LIFETIME_HOURS = 24;

async function signatureOf(claims: string[], expires: string): Promise<string> {
  return createHmac("sha256", await instanceSecret("links"))
    .update(JSON.stringify([...claims, expires]))
    .digest("base64url");
}

/** Query parameters that vouch for `claims` for a day. They stay the same for an hour, so browsers can cache. */
export async function signLink(claims: string[], now = Date.now()): Promise<{ expires: string; signature: string }> {
  const expires = String((Math.ceil(now / 1000 / HOUR_SECONDS) + LIFETIME_HOURS) * HOUR_SECONDS);
  return { expires, signature: await signatureOf(claims, expires) };
}

export async function verifyLink(claims: string[], query: URLSearchParams): Promise<void> {
  const expires = query.get("expires") ?? "";
  const given = Buffer.from(query.get("signature") ?? "");
  const expected = Buffer.from(await signatureOf(claims, expires));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) {
    throw new AppError("FORBIDDEN", "This link's signature does not match: it was cut short or changed.", {
      suggestions: ["Use the whole link. In a shell, put it in quotes."],
    });
  }
  if (Number(expires) * 1000 < Date.now()) {
    throw new AppError("LINK_EXPIRED", `This link has expired: links last ${LIFETIME_HOURS} hours.`, {
      suggestions: ["Get a new one from the page or the call that gave it."],
    });
  }
}
