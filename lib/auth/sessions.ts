import { decode } from "next-auth/jwt";
import { db, isUuid } from "@/lib/platform/database";
import { instanceSecret } from "@/lib/platform/database/instance-values";
import { settings } from "@/lib/platform/settings";

export const SESSION_SECONDS = 30 * 24 * 60 * 60;

export const sessionSecret = (): Promise<string> => instanceSecret("sessions");

export function sessionCookie(): { name: string; secure: boolean } {
  const { protocol, port } = new URL(settings().baseUrl);
  const secure = protocol === "https:";
  // Browsers share cookies between ports, so two servers on localhost need two names.
  return { name: `${secure ? "__Host-" : ""}launchloom${port}.session`, secure };
}

export async function startSession(userId: string): Promise<string> {
  const expiresAt = new Date(Date.now() + SESSION_SECONDS * 1000);
  return (await db().browserSession.create({ data: { userId, expiresAt } })).id;
}

export async function endSession(sessionId: unknown): Promise<void> {
  if (isUuid(sessionId)) await db().browserSession.deleteMany({ where: { id: sessionId } });
}

export async function sessionIdOf(cookieHeader: string): Promise<string | undefined> {
  const prefix = `${sessionCookie().name}=`;
  const cookie = cookieHeader.split(/;\s*/).find((pair) => pair.startsWith(prefix));
  if (!cookie) return undefined;
  // A cookie that does not decode was signed by another installation: its holder is simply not signed in.
  const claims = await decode({ token: cookie.slice(prefix.length), secret: await sessionSecret() }).catch(() => null);
  return isUuid(claims?.sessionId) ? claims.sessionId : undefined;
}
