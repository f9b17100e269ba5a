import { randomUUID } from "node:crypto";
import { createORPCClient } from "@orpc/client";
import { RPCLink } from "@orpc/client/fetch";
import type { RouterClient } from "@orpc/server";
import { test as base, expect, request, type APIRequestContext } from "@playwright/test";
import type { Router } from "../../lib/router";
import { launchloom } from "../support/server";

type StorageState = Awaited<ReturnType<APIRequestContext["storageState"]>>;

/** Redeems a sign-in link as its page would, and gives the cookies. */
async function signInAsOwner(): Promise<StorageState> {
  const { stdout, stderr } = await launchloom(["login-link", "--data-dir", process.env.E2E_DATA_DIR ?? ""]);
  expect(stdout, stderr).toContain("token=");
  const http = await request.newContext({ baseURL: process.env.E2E_URL });
  const { csrfToken } = await (await http.get("/api/auth/csrf")).json();
  const token = new URL(stdout).searchParams.get("token") ?? "";
  await expect(await http.post("/api/auth/callback/link", { form: { csrfToken, token, json: "true" } })).toBeOK();
  return http.storageState();
}

/** `page` is signed in as the local owner, `api` calls operations as them, and `project` is a new one of theirs. */
export const test = base.extend<
  { api: RouterClient<Router>; project: { id: string; name: string } },
  { ownerState: StorageState }
>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  ownerState: [async ({}, provide) => provide(await signInAsOwner()), { scope: "worker" }],
  // oxlint-disable-next-line no-empty-pattern -- as above
  baseURL: ({}, provide) => provide(process.env.E2E_URL),
  storageState: ({ ownerState }, provide) => provide(ownerState),
  api: ({ baseURL, ownerState }, provide) => {
    const cookie = ownerState.cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
    return provide(createORPCClient(new RPCLink({ url: `${baseURL}/api/rpc`, headers: { cookie } })));
  },
  // The policy must not get in the way of any page of ours.
  page: async ({ page }, provide) => {
    const refusals: string[] = [];
    page.on("console", (line) => {
      const isOurs = line.location().url.startsWith(process.env.E2E_URL) && !line.location().url.includes("/api/");
      if (isOurs && line.text().includes("Content Security Policy")) refusals.push(line.text());
    });
    await provide(page);
    expect(refusals).toEqual([]);
  },
  project: async ({ api }, provide) => provide(await api.projects.create({ name: `Test ${randomUUID().slice(0, 8)}` })),
});

export { expect };
