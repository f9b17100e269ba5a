import { readFileSync, rmSync } from "node:fs";
import { expect, test, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { temporaryFolder } from "../support/folders";
import { startGoogle, type Google } from "../support/google";
import { type RunningServer } from "../support/server";
import { startDeployment } from "../support/deployment";
import { expectPresentable, open } from "./page-checks";

const dataDir = temporaryFolder();
let google: Google;
let server: RunningServer;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function signIn(page: Page, name: string, hd?: string) {
  const identity = { sub: name, name, email: `${name}@fernway.example`, email_verified: true, hd };
  await google.signIn(page, server.url, identity);
  await page.waitForURL(/\/p\/|error=/);
  await open(page, page.url());
}

test.beforeAll(async () => {
  google = await startGoogle();
  const limits = { LAUNCHLOOM_SIGN_IN_DOMAINS: "fernway.example", LAUNCHLOOM_USER_STORAGE_MB: "500" };
  server = await startDeployment(dataDir, { env: { ...google.env, ...limits } });
});

test.afterAll(async () => {
  await Promise.all([server.stop(), google.stop()]);
  rmSync(dataDir, { recursive: true });
});

test("two people share a project, hand it over, delete and restore it, and one leaves for good", async ({
  page: first,
  browser,
}) => {
  const second = await (await browser.newContext()).newPage();
  await signIn(second, "outsider");
  await expect(second.getByRole("main")).toContainText("may not sign in to this server");

  await signIn(first, "founder", "fernway.example");
  const settings = `${first.url()}/settings`;
  await open(first, settings);
  await button(first, "Invite someone").click();
  await first.getByLabel("Email address").fill("designer@fernway.example");
  await first.getByLabel("Role").selectOption("Viewer");
  await button(first, "Invite").click();
  await expect(first.getByRole("row", { name: /designer.*Invited.*Viewer/ })).toBeVisible();
  await expectPresentable(first);

  await signIn(second, "designer", "fernway.example");
  await expect(second.getByRole("main")).toContainText(
    "founder@fernway.example has invited you to “My project” as a viewer",
  );
  await expectPresentable(second);
  await button(second, "Accept").click();
  await second.waitForURL(settings.replace("/settings", ""));
  await open(second, settings);
  await expect(button(second, "Invite someone")).toHaveCount(0);
  const [download] = await Promise.all([
    second.waitForEvent("download"),
    second.getByRole("link", { name: "Export" }).click(),
  ]);
  expect(Object.keys(unzipSync(readFileSync(await download.path())))).toContain("brand/tokens.json");

  await open(first, settings);
  await button(first, "Manage designer").click();
  await first.getByRole("menuitem", { name: "Hand over ownership" }).click();
  await button(first, "Hand over").click();
  await expect(first.getByRole("row", { name: /founder.*Editor/ })).toBeVisible();

  await open(second, settings);
  await button(second, "Delete").click();
  await button(second, "Delete project").click();
  await second.waitForURL((url) => url.pathname.startsWith("/p/") && !url.pathname.endsWith("/settings"));
  await first.reload();
  await expect(first.getByRole("table", { name: "Members" })).toHaveCount(0);
  await open(second, `${server.url}/settings/account`);
  await expect(second.getByRole("main")).toContainText("of 500 MB");
  await expectPresentable(second);
  await button(second, "Restore My project").click();
  await second.waitForURL(/\/p\//);
  await open(second, settings);
  await expect(second.getByRole("row", { name: /founder.*Editor/ })).toBeVisible();

  await open(first, `${server.url}/settings/account`);
  await button(first, "Delete").click();
  await first.getByLabel(/to confirm/).fill("delete");
  await button(first, "Delete account").click();
  await first.waitForURL(/\/sign-in/);
  await second.reload();
  await expect(second.getByRole("table", { name: "Members" }).getByRole("row")).toHaveCount(2);
  await second.context().close();
});
