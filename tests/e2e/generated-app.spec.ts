import { expect, test } from "@playwright/test";
import { FULL_PARCEL, LARGE_ID } from "../support/depot/api";
import { TARGETS } from "../support/generated-app";
import {
  BROWSER,
  button,
  control,
  field,
  heading,
  rows,
  serveDepotApp,
  settled,
  unfold,
} from "./generated-app-fixtures";
import { axeOn } from "./page-checks";

test.use(BROWSER);

const SIGN_INS: [method: RegExp, values: Record<string, string>][] = [
  [/key/i, { "input[name$=Authorization]": "k1" }],
  [/^(Username and password|Basic.*)$/, { "[name$=username]": "ada", "[name$=password]": "secret" }],
  [/^(Bearer|Access token)/, { "input[name$=Authorization]": "t1" }],
  [/password \(OAuth\)/, { "[name$=username]": "ada", "[name$=password]": "secret" }],
  [/Single sign-on/, { "[name$=client_id]": "depot-app" }],
  [/Custom headers/, { "input[type=password]": "Bearer t1" }],
];

for (const target of TARGETS)
  test.describe(target, () => {
    const app = serveDepotApp(target);

    test("a list is paged, searched, sorted and filtered by the server, and its URL remembers", async ({ page }) => {
      await app.open(page, "/parcels");
      await expect(page.getByRole("link", { name: "New parcel" })).toHaveCSS("background-color", "rgb(15, 118, 110)");
      await expect(rows(page).first()).toContainText("In transit");
      await control(page, "Next page").click();
      await expect(page.getByText(/^\d+–\d+ of 60$/)).not.toHaveText(/^1–/);
      await field(page, "Search").fill("Box 1");
      await expect(rows(page)).toHaveCount(10);
      await control(page, "Title").click();
      await expect(page).toHaveURL(/sort=title/);
      await control(page, "Title").click();
      await expect(rows(page).first()).toContainText("Box 19");
      await button(page, "Filters").click();
      await field(page, "Status").selectOption("Delivered");
      await button(page, "Apply filters").click();
      await expect(page).toHaveURL(`${app.url}/parcels?q=Box+1&sort=-title&status=delivered`);
      await page.reload();
      await expect(rows(page)).toHaveText([/Box 11/]);

      await field(page, "Search").fill("nothing");
      await control(page, "Clear search and filters").click();
      await expect(field(page, "Search")).toHaveValue("");
      await expect(rows(page).first()).toContainText("Antique clock");
    });

    test("a cursor leads forwards and back", async ({ page }) => {
      await app.open(page, "/carriers");
      await control(page, "Next page").click();
      await expect(page.getByRole("link", { name: "Cheetah" })).toBeVisible();
      await expect(control(page, "Next page")).toBeDisabled();
      await control(page, "Previous page").click();
      await expect(page.getByRole("link", { name: "Albatross" })).toBeVisible();
    });

    test("a form validates, and sends each kind of value as its type", async ({ page }) => {
      await app.open(page, "/parcels/new");
      await unfold(page);
      await field(page, "Weight").fill("-1");
      await button(page, "Create parcel").click();
      await expect(field(page, "Title")).toBeFocused();
      await expect(field(page, "Weight")).toHaveAccessibleDescription("Enter 0 or more.");
      expect(app.depot.writes).toEqual([]);

      await field(page, "Title").fill("Lamp");
      await field(page, "Weight").fill("2.5");
      await field(page, "Status").selectOption("In transit");
      await field(page, "Due").fill("2025-04-01");
      await field(page, "Sent at").fill("2025-03-30T20:00");
      await field(page, "Account number").fill(String(LARGE_ID));
      await field(page, "Fragile").selectOption("No");
      await page.getByRole("combobox", { name: "Carrier" }).fill("bis");
      await page.getByRole("option", { name: "Bison" }).click();
      await field(page, "Tags").fill("glass");
      await field(page, "Tags").press("Enter");
      await field(page, "Tags").fill("not yet entered");
      await button(page, "Add Address").click();
      await field(page, "Street").fill("2 Mill Road");
      await button(page, "Add Forward to").click();
      await expect(field(page, "Street")).toHaveCount(2);
      await field(page, "Street").last().fill("3 Hill Road");
      await button(page, "Add to Contents").click();
      await field(page, "Name").fill("Shade");
      await button(page, "Add to Customs").click();
      await field(page, "Name of Customs 1").fill("a.b");
      await page.getByRole("spinbutton", { name: "Customs 1" }).fill("7");
      await field(page, "Kind of Payment").selectOption("Card");
      await page.locator("[name$=last4]").fill("4242");
      await button(page, "Create parcel").click();

      await expect(heading(page)).toHaveText("Lamp");
      expect(app.depot.writes[0]?.body).toEqual({
        title: "Lamp",
        weight: 2.5,
        status: "in_transit",
        due: "2025-04-01",
        sentAt: "2025-03-31T00:00:00Z",
        accountNumber: LARGE_ID,
        fragile: false,
        carrierId: 2,
        tags: ["glass", "not yet entered"],
        address: { street: "2 Mill Road", forwardTo: { street: "3 Hill Road" } },
        contents: [{ name: "Shade" }],
        customs: { "a.b": 7 },
        payment: { kind: "card", last4: "4242" },
      });
      await expect(page.getByText("Apr 1, 2025")).toBeVisible();
    });

    test("an edit keeps what it did not change or show, digit for digit", async ({ page }) => {
      await app.open(page, "/parcels");
      await page.getByRole("link", { name: "Antique clock" }).click();
      await page.getByRole("link", { name: "Edit" }).click();
      await field(page, "Title").fill("Old clock");
      await expect(page.locator("[name$=internalCode]")).toHaveCount(0);
      await button(page, "Save changes").click();
      await expect(heading(page)).toHaveText("Old clock");
      expect(app.depot.writes).toEqual([
        { request: `PUT /v1/parcels/${LARGE_ID}`, body: { ...FULL_PARCEL, title: "Old clock" } },
      ]);
    });

    test("a partial update sends only the changes, and null for what was emptied", async ({ page }) => {
      await app.open(page, "/carriers/1/edit");
      await field(page, "Email").clear();
      await button(page, "Save changes").click();
      await expect(heading(page)).toHaveText("Albatross");
      expect(app.depot.writes).toEqual([{ request: "PATCH /v1/carriers/1", body: { email: null } }]);
    });

    test("the server's objections land on their fields, and nothing typed is lost", async ({ page }) => {
      await app.open(page, `/parcels/${LARGE_ID}/edit`);
      await field(page, "Title").fill("Taken");
      const detail = [
        { loc: ["body", "title"], msg: "Already in use" },
        { loc: ["body", "contents", 0, "count"], msg: "Out of stock" },
      ];
      app.depot.nextAnswer = [422, { detail }];
      await button(page, "Save changes").click();
      await expect(field(page, "Title")).toHaveAccessibleDescription("Already in use");
      await expect(field(page, "Title")).toHaveValue("Taken");
      await expect(page.getByText("Out of stock")).toBeVisible();
      await expect(field(page, "Count")).toHaveAttribute("aria-invalid", "true");
    });

    test("deleting asks first, and says why when it fails", async ({ page }) => {
      await app.open(page, "/parcels/1");
      await expect(heading(page)).toHaveText("Box 01");
      await button(page, "Delete").click();
      const dialog = page.getByRole("alertdialog", { name: "Delete “Box 01”?" });
      expect(app.depot.writes).toEqual([]);
      app.depot.nextAnswer = [409, { message: "It is on a lorry." }];
      await dialog.getByRole("button", { name: "Delete" }).click();
      await expect(dialog).toContainText("It is on a lorry.");
      await dialog.getByRole("button", { name: "Delete" }).click();
      await expect(rows(page).nth(1)).toContainText("Box 02");

      await rows(page).nth(1).getByRole("button").click();
      await page.getByRole("menuitem", { name: "Delete" }).click();
      await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).click();
      await expect(rows(page).nth(1)).toContainText("Box 03");
    });

    test("an action uploads a file and shows the answer", async ({ page }) => {
      await app.open(page, "/parcels/1");
      await button(page, "Actions").click();
      await page.getByRole("menuitem", { name: "Scan" }).click();
      await field(page, "Photo").setInputFiles({
        name: "label.png",
        mimeType: "image/png",
        buffer: Buffer.from("pixels"),
      });
      await button(page, "Scan").click();
      await expect(page.getByRole("region", { name: "Result" })).toContainText("4006381333931");
      expect(app.depot.writes[0]?.body).toMatch(/name="photo"; filename="label.png".*pixels/s);
    });

    test("a failure and an empty list each offer the next step", async ({ page }) => {
      app.depot.nextAnswer = [500, { message: "The database is away." }];
      await app.open(page, "/parcels");
      await expect(page.getByRole("alert")).toContainText("The database is away.");
      app.depot.nextAnswer = [200, { total: 0, items: [] }];
      await control(page, "Try again").click();
      await page.getByRole("link", { name: "Add the first" }).click();
      await expect(heading(page)).toHaveText("New parcel");
    });

    test("each way of signing in leads back to the page that asked for it", async ({ page }) => {
      await page.goto(`${app.url}/parcels?q=clock`);
      for (const [method, values] of SIGN_INS) {
        await page.getByRole("alert").getByRole("link", { name: "Sign in" }).click();
        const picker = field(page, "How to sign in");
        await picker.selectOption(await picker.locator("option", { hasText: method }).first().textContent());
        await settled(page);
        for (const [input, value] of Object.entries(values)) await page.locator(input).fill(value);
        await button(page, "Sign in").click();
        await expect(rows(page), String(method)).toHaveText([/Antique clock/]);
        await button(page, "Sign out").click();
      }
    });

    test("pages suit a phone and the dark theme, and have no serious axe finding", async ({ page }) => {
      const looks = [
        { width: 1280, colorScheme: "light" },
        { width: 390, colorScheme: "dark" },
      ] as const;
      for (const { width, colorScheme } of looks) {
        await page.setViewportSize({ width, height: 800 });
        await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
        for (const path of ["/", "/sign-in", `/parcels/${LARGE_ID}`, `/parcels/${LARGE_ID}/edit`, "/parcels"]) {
          await app.open(page, path);
          await heading(page).waitFor();
          await settled(page);
          if (path.endsWith("edit")) await unfold(page);
          const { violations } = await axeOn(page).analyze();
          const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
          expect(
            serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
            path,
          ).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(width);
        }
      }
      await expect(page.getByRole("table")).toHaveCount(0);
      await expect(page.getByRole("main").getByRole("listitem").first()).toContainText("Antique clock");
      await expect(page.locator("body")).not.toHaveCSS("background-color", "rgb(255, 255, 255)");
      await button(page, "Use the light theme").click();
      await expect(page.locator("body")).toHaveCSS("background-color", "rgb(255, 255, 255)");
      await button(page, "Open navigation").click();
      await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "none");
      await page.getByRole("dialog").getByRole("link", { name: "Carriers" }).click();
      await expect(heading(page)).toHaveText("Carriers");
    });
  });

test.describe("htmx without JavaScript", () => {
  const app = serveDepotApp("htmx");
  test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

  test("a list is searched, filtered and paged, and a row deleted", async ({ page }) => {
    await app.open(page, "/parcels");
    await control(page, "Next page").click();
    await expect(page.getByText("26–50 of 60")).toBeVisible();
    await field(page, "Search").fill("Box 1");
    await field(page, "Search").press("Enter");
    await expect(rows(page)).toHaveCount(10);
    await button(page, "Filters").click();
    await field(page, "Status").selectOption("Delivered");
    await button(page, "Apply filters").click();
    await expect(rows(page)).toHaveText([/Box 11/]);
    await button(page, "Row actions").click();
    await page.getByRole("menuitem", { name: "Delete" }).click();
    await page.getByRole("alertdialog", { name: "Delete “Box 11”?" }).getByRole("button").click();
    await expect(page.getByText("Nothing matches")).toBeVisible();
  });

  test("a form grows, picks a relation and is saved", async ({ page }) => {
    await app.open(page, "/parcels/new");
    await field(page, "Title").fill("Lamp");
    await field(page, "Sent at").fill("2025-03-30T20:00");
    await page.getByRole("combobox", { name: "Carrier" }).fill("bis");
    await button(page, "Find").click();
    await field(page, "Choices for Carrier").selectOption("Bison");
    await button(page, "Add to Contents").click();
    await field(page, "Name").fill("Shade");
    await field(page, "Kind of Payment").selectOption("Invoice");
    await button(page, "Show").click();
    await field(page, "Days").fill("30");
    await field(page, "Days").press("Enter");

    await expect(heading(page)).toHaveText("Lamp");
    const nested = { contents: [{ name: "Shade" }], payment: { kind: "invoice", days: 30 } };
    expect(app.depot.writes.map(({ body }) => body)).toEqual([
      { title: "Lamp", sentAt: "2025-03-30T20:00:00Z", carrierId: 2, ...nested },
    ]);
  });
});
