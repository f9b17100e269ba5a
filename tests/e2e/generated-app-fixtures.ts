import { readFileSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import type { Target } from "../../lib/factory/schemas";
import { findChromium } from "../../lib/platform/chromium";
import { startDepot } from "../support/depot/api";
import { generateApp, launch, LOOPBACK_ONLY } from "../support/generated-app";

const BRAND = {
  colors: { primary: "#0f766e", background: "#ffffff", text: "#1c1917" },
  fonts: { heading: "Inter", body: "Inter" },
};

export const BROWSER = {
  launchOptions: { executablePath: findChromium(), args: LOOPBACK_ONLY },
  timezoneId: "America/New_York",
  locale: "en-US",
};

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
/** What changes the address is a button in React and a link in HTMX, where it must work without a script. */
export const control = (page: Page, name: string) =>
  button(page, name).or(page.getByRole("link", { name, exact: true }));
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const rows = (page: Page) => page.locator("tbody tr");
export const settled = (page: Page) => expect(page.locator(".htmx-request, [aria-busy=true]")).toHaveCount(0);

export async function unfold(page: Page) {
  await page.locator("main form").waitFor();
  for (const summary of await page.getByText("More options").all()) await summary.click();
}

/** Serves the Depot's app in one target to the tests of the present group. */
export function serveDepotApp(target: Target) {
  const served = { url: "", depot: undefined as unknown as Awaited<ReturnType<typeof startDepot>>, open };
  let stop: (() => Promise<void>) | undefined;

  base.beforeAll(async () => {
    const generated = await generateApp({
      document: {
        name: "openapi.yaml",
        bytes: readFileSync(new URL("../support/depot/openapi.yaml", import.meta.url)),
      },
      targets: [target],
      brand: { brand: BRAND, fontFiles: [] },
      baseRoute: "/admin",
      overrides: { resources: { parcels: { fields: { internalCode: { hidden: true } } } } },
    });
    served.depot = await startDepot();
    const app = await launch(target, generated, `${served.depot.url}/v1`);
    served.url = app.url;
    stop = () => app.stop().then(generated.remove);
  });
  base.beforeEach(() => served.depot.reset());
  base.afterAll(async () => {
    await stop?.();
    served.depot.close();
  });

  /** Opens a page, signed in. */
  async function open(page: Page, path: string) {
    if (target === "react") {
      const credentials = JSON.stringify([{ in: "header", name: "Authorization", value: "Bearer t1" }]);
      await page.addInitScript((value) => localStorage.setItem("depot:credentials", value), credentials);
    } else if ((await page.context().cookies()).length === 0) {
      await page.goto(`${served.url}/sign-in?way=2`);
      await field(page, "Access token").fill("t1");
      await button(page, "Sign in").click();
      await button(page, "Sign out").waitFor();
    }
    await page.goto(served.url + path);
  }

  return served;
}
