import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { expectPresentable, open, PHONE } from "./page-checks";
import { makeViewer } from "./viewer";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const title = (page: Page) => page.getByRole("heading", { level: 1 });
const background = (page: Page) => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);

test("the switcher creates and switches projects, and / returns to the last one", async ({ page, project }) => {
  const name = `<b>Été</b> ${randomUUID()} ${"and a very long name ".repeat(6).trim()}`;
  await open(page, `/p/${project.id}`);
  await button(page, /^Switch project/).click();
  await page.getByRole("menuitem", { name: "New project" }).click();
  await page.getByLabel("Name").fill("   ");
  await button(page, "Create project").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Give a name");
  await page.getByLabel("Name").fill(name);
  await button(page, "Create project").click();
  await expect(title(page)).toHaveText(name);
  await expect(button(page, `Switch project: ${name}`)).toBeVisible();
  await expectPresentable(page);

  await button(page, /^Switch project/).click();
  await page.getByRole("menuitem", { name: project.name }).click();
  await page.waitForURL(`/p/${project.id}`);
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Name", { exact: true }).fill(`${project.name} renamed`);
  await button(page, "Rename").click();
  await expect(button(page, `Switch project: ${project.name} renamed`)).toBeVisible();
  await expect(page.getByRole("row", { name: /owner@localhost/ })).toContainText("Owner");

  await page.goto("/");
  await expect(page).toHaveURL(`/p/${project.id}`);
});

test("the theme follows the system until one is chosen, and then needs no script", async ({
  page,
  browser,
  project,
}) => {
  await open(page, `/p/${project.id}/settings`);
  const light = await background(page);
  await page.emulateMedia({ colorScheme: "dark" });
  const dark = await background(page);
  expect(dark).not.toBe(light);

  await page.emulateMedia({ colorScheme: "light" });
  await button(page, /^Account and theme/).click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  expect(await background(page)).toBe(dark);

  const unscripted = await browser.newPage({
    javaScriptEnabled: false,
    storageState: await page.context().storageState(),
  });
  await unscripted.goto(page.url());
  await expect(unscripted.locator("body")).toHaveCSS("background-color", dark);
  await unscripted.close();

  await button(page, /^Account and theme/).click();
  await expect(page.getByRole("menuitemradio", { name: "Dark" })).toBeChecked();
  await page.getByRole("menuitemradio", { name: "System" }).click();
  expect(await background(page)).toBe(light);
});

test("the keyboard skips the navigation, sees its focus, and gets it back from a dialog", async ({ page, project }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page, `/p/${project.id}/settings`);
  await press("Tab");
  await expect(page.getByRole("link", { name: "Skip to content" })).toBeInViewport({ ratio: 1 });
  await press("Enter", "Tab");
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");

  await button(page, /^Switch project/).press("Enter");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  await press("End");
  await expect(page.getByRole("menuitem", { name: "New project" })).toBeFocused();
  await press("Enter");
  await expect(page.getByRole("dialog").getByLabel("Name")).toBeFocused();
  await press("Escape");
  await expect(button(page, /^Switch project/)).toBeFocused();

  await press("Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(title(page)).toHaveText("Apps");
  await expect(page.locator("[aria-current=page]")).toHaveText("Apps");
});

test("on a phone the drawer leads to every page", async ({ page, project }) => {
  await open(page, `/p/${project.id}`);
  for (const name of ["Brand", "References", "Apps", "Campaigns", "Settings", "Access tokens"]) {
    await page.setViewportSize(PHONE);
    await button(page, "Open navigation").click();
    await page.getByRole("dialog").getByRole("link", { name }).click();
    await expect(title(page)).toHaveText(name);
    await expectPresentable(page);
  }
});

test("a token is shown once, records its use, and stops working when revoked", async ({ page, baseURL }) => {
  const name = `Agent ${randomUUID().slice(0, 8)}`;
  await open(page, "/settings/tokens");
  await button(page, "New token").click();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Read-only").check();
  await button(page, "Create token").click();
  const secret = await page.getByRole("group", { name: "Token", exact: true }).locator("code").innerText();
  await expect(page.getByRole("dialog")).toContainText(`${baseURL}/mcp`);
  await expectPresentable(page);
  await button(page, "Done").click();
  const row = page.getByRole("row", { name });
  await expect(row).toContainText(/Read-only.*Never/);

  const call = async (method: string, body?: string) => {
    const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
    return (await fetch(`${baseURL}/api/v1/projects`, { method, headers, body })).status;
  };
  expect([await call("GET"), await call("POST", '{"name":"No"}')]).toEqual([200, 403]);
  await open(page, "/settings/tokens");
  await expect(row).not.toContainText("Never");
  expect(await page.content()).not.toContain(secret);

  await button(page, `Revoke ${name}`).click();
  await button(page, "Revoke token").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(row).toBeHidden();
  expect(await call("GET")).toBe(401);
});

test("the examples give a brand, an app and a campaign, which a viewer cannot change", async ({ page, project }) => {
  const overview = page.getByRole("link", { name: "Overview" });
  await open(page, `/p/${project.id}`);
  await button(page, "Use the example tokens").click();
  await expect(page.getByText("#1d6b47")).toBeVisible();
  await button(page, "Use the example API").click();
  await expect(page.getByRole("link", { name: "Download ZIP" })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByRole("main")).toContainText(/Fernway.*Ready.*version 1 of the brand/);
  await overview.click();
  await button(page, "Use the example brief").click();
  await page.waitForURL(/\/campaigns\/./);
  await overview.click();
  await expect(page.getByRole("table", { name: "Apps" })).toContainText(/Fernway.*Ready/);
  await expect(page.getByRole("table", { name: "Campaigns" })).toContainText(/Fernway.*Instagram.*LinkedIn.*6,000/);
  await expectPresentable(page);

  await makeViewer(project.id);
  for (const [path, seen] of [
    ["", "View only"],
    ["/apps", "Fernway"],
    ["/settings", "Viewer"],
  ] as const) {
    await page.goto(`/p/${project.id}${path}`);
    await expect(page.getByRole("main")).toContainText(seen);
    await expect(page.getByRole("main").getByRole("button", { name: /^(?!Copy|Leave)/ })).toHaveCount(0);
  }
});

test("an upload's page takes a file with no sign-in, and explains a broken link", async ({ page, api, project }) => {
  const { pageUrl } = await api.projects.createUpload({ project: project.id, name: "api.yaml" });
  await page.context().clearCookies();
  await open(page, pageUrl);
  await expectPresentable(page);
  await page
    .getByLabel(/Choose a file/)
    .setInputFiles({ name: "a.yaml", mimeType: "text/yaml", buffer: Buffer.alloc(0) });
  await expect(page.getByRole("main").getByRole("alert")).toContainText("empty");
  await page.getByLabel(/Choose a file/).setInputFiles("public/examples/openapi.yaml");
  await expect(title(page)).toHaveText("File received");

  await page.goto(pageUrl.slice(0, -3));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("cut short");
});

test("the sign-in page goes on to the page asked for once another tab has signed in", async ({ page, project }) => {
  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await open(page, `/p/${project.id}/settings`);
  await expect(title(page)).toHaveText("Sign in to Launchloom");
  await expectPresentable(page);
  await page.context().addCookies(cookies);
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(page).toHaveURL(`/p/${project.id}/settings`);
});

test("an unknown address, project or run leads back", async ({ page, project }) => {
  for (const path of ["/nothing", `/p/${randomUUID()}`, `/p/${project.id}/apps/nothing`]) {
    await page.goto(path);
    await expect(title(page)).toHaveText("Page not found");
  }
  await page.getByRole("link", { name: "Go to your project" }).click();
  await expect(page).toHaveURL(/\/p\/[\w-]+$/);
});
