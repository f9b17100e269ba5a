import { randomUUID } from "node:crypto";
import { createRouterClient } from "@orpc/server";
import { createPersonalToken } from "@/lib/auth/personal-tokens";
import { ensureUser } from "@/lib/auth/users";
import { db } from "@/lib/platform/database";
import type { AppError } from "@/lib/platform/errors";
import { serveFile } from "@/lib/platform/files";
import type { CallContext, Role } from "@/lib/platform/operation";
import { takeSingleton } from "@/lib/platform/singleton";
import { findProject, receiveUpload } from "@/lib/projects";
import { router } from "@/lib/router";

/** A new user with their default project, and the router called in process as them. */
export async function newUser(context: CallContext = {}) {
  const { id: userId } = await ensureUser(`${randomUUID()}@example.test`);
  const api = createRouterClient(router, {
    context: {
      caller: { userId, scopes: ["read", "write"], credential: "cookie", credentialId: randomUUID(), client: "Test" },
      ...context,
    },
  });
  return {
    userId,
    api,
    project: await findProject(userId, undefined),
    token: async (readOnly = false) => (await createPersonalToken(userId, { name: "Test", readOnly })).secret,
    join: (projectId: string, role: Role) => db().membership.create({ data: { userId, projectId, role } }),
    async upload(name: string, content: string | Uint8Array) {
      const { uploadId, uploadUrl } = await api.projects.createUpload({ name });
      await receiveUpload(uploadId, new Request(uploadUrl, { method: "PUT", body: Buffer.from(content) }));
      return uploadId;
    },
  };
}

export type TestUser = Awaited<ReturnType<typeof newUser>>;

/** The bytes behind a signed file URL, with no web server. */
export async function download(url: string): Promise<Buffer> {
  const { pathname, searchParams } = new URL(url);
  const [sha256, name] = pathname.split("/").slice(-2);
  return Buffer.from(await (await serveFile(sha256, decodeURIComponent(name), searchParams)).arrayBuffer());
}

/** The error that a call is expected to fail with. */
export function failureOf(call: Promise<unknown>): Promise<AppError> {
  return call.then(
    () => Promise.reject(new Error("The call was expected to fail")),
    (error) => error,
  );
}

/** Changes settings for the rest of the test file. An empty value unsets one. */
export function changeSettings(variables: Record<string, string>): void {
  Object.assign(process.env, variables);
  takeSingleton("settings");
}
