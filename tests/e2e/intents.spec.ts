import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import { expectPresentable, open, PHONE } from "./page-checks";
import { makeViewer } from "./viewer";

const PLANT = "lib/shop/plant.intent.yaml";

const yamlOf = (name: string) =>
  `semantic_intent:\n  name: ${name}\n  type: SemanticTypeIntent\n  meaning: A ${name}.\n`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Checks the diff that the dialog shows, and applies it. */
async function approve(page: Page, shown: string | RegExp, label: string) {
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(shown);
  await dialog.getByRole("button", { name: label, exact: true }).click();
  await expect(dialog).toBeHidden();
}

async function choose(page: Page, action: string) {
  await button(page, "More actions").click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("an intent is edited, generated, read back, restored, renamed and deleted", async ({ page, api, project }) => {
  const stored = async (path = PLANT) => api.intents.get({ project: project.id, path });
  const editor = page.getByRole("textbox", { name: PLANT });
  const problems = page.getByRole("main").getByRole("region", { name: "Problems" });
  const row = page.getByRole("treeitem", { selected: true });

  await open(page, `/p/${project.id}/intents`);
  await button(page, "Use the example").click();
  await approve(page, "Changes to 5 files", "Add the example");
  await button(page, "Generate Dart").click();
  await approve(page, "made by rules", "Generate");
  await expect(page.getByRole("region", { name: "Code" })).toContainText("class Plant {");
  await expect(row).toContainText("In step");

  await editor.press("Control+End");
  await page.keyboard.insertText("  description: a: b");
  await expect(problems).toContainText("Line 18");
  await expectPresentable(page);
  await page.reload();
  await button(page, "Line 18").click();
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText("description: Grown from seed");
  await expect(problems).toContainText("No problems");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("dialog").getByRole("insertion")).toHaveText("  description: Grown from seed");
  expect((await stored()).version).toBe(1);
  await approve(page, "Changes to 1 file", "Save");
  await expect(row).toContainText("Intent changed");
  await choose(page, "Mark as in step");
  await expect(row).toContainText("In step");

  const { content = "" } = await stored("lib/shop/plant.dart");
  const edited = content.replace("final double price;", "final double price;\n  final int? height = null;");
  await api.intents.import({ project: project.id, files: [{ path: "lib/shop/plant.dart", content: edited }] });
  await button(page, "Update from code").click();
  await approve(page, /height:.*int\?/, "Update");
  await expect(editor).toContainText("height");

  await page.getByRole("tab", { name: "History" }).click();
  await expect(page.getByLabel("File", { exact: true }).getByRole("option").first()).toHaveText("plant.intent.yaml");
  await button(page, "Changes in version 2").click();
  await expect(page.getByRole("insertion")).toContainText("Grown from seed");
  await button(page, "Restore version 1").click();
  await expect(page.getByRole("dialog").getByRole("deletion").last()).toBeVisible();
  await expectPresentable(page);
  await approve(page, "Grown from seed", "Restore");
  expect((await stored()).yaml).not.toContain("Grown from seed");

  await page.getByRole("tab", { name: "Dependencies" }).click();
  await page.getByRole("button", { name: /^NurseryApi.*Depends on Plant/ }).click();
  await expect(page.getByRole("heading", { name: "NurseryApi" })).toBeVisible();
  await choose(page, "Rename or move");
  await page.getByLabel("Name", { exact: true }).fill("GardenApi");
  await button(page, "Preview").click();
  await approve(page, "order_plant.intent.yaml", "Apply");
  await expect(row).toContainText("GardenApi");
  await choose(page, "Delete");
  await approve(page, "Deleted", "Delete");
  await expect(page.getByRole("button", { name: /^Restore lib\/shop\// }).first()).toBeVisible();
  await expect(page.getByRole("list", { name: "Dependency graph" })).toContainText("Not in the library");
  await expectPresentable(page);
});

test("a large library is imported, searched and walked by keyboard, and a viewer only reads", async ({
  page,
  api,
  project,
}) => {
  const files = Array.from({ length: 300 }, (_, index) => ({
    path: `lib/many/n${1000 + index}.yaml`,
    content: yamlOf(`N${1000 + index}`),
  }));
  await api.intents.import({ project: project.id, files });
  await open(page, `/p/${project.id}/intents`);

  const tree = page.getByRole("tree");
  await expect(page.getByRole("treeitem")).toHaveText(["many300"]);
  for (const key of ["ArrowRight", "End", "Enter"]) await tree.press(key);
  await expect(page.getByRole("heading", { name: "N1299" })).toBeVisible();
  expect(await page.getByRole("treeitem").count()).toBeLessThan(60);

  await button(page, "Import").click();
  await page.getByLabel("Choose files").setInputFiles([
    { name: "fern.yaml", mimeType: "text/yaml", buffer: Buffer.from(`\ufeff${yamlOf("Fougère")}`, "utf16le") },
    { name: "other.yaml", mimeType: "text/yaml", buffer: Buffer.from("a: b") },
  ]);
  await button(page, "Preview").click();
  await approve(page, "1 file skipped", "Import");
  await button(page, "New intent").click();
  await page.getByLabel("Description").fill("A type for a watering can, with a volume and a colour");
  await button(page, "Preview").click();
  await approve(page, "volume", "Create");
  await page.getByRole("searchbox").fill("fougère");
  await expect(page.getByRole("treeitem")).toHaveText([/Fougère/]);

  await makeViewer(project.id);
  await open(page, `/p/${project.id}/intents?path=lib/fern.yaml`);
  const editor = page.getByRole("textbox", { name: "lib/fern.yaml" });
  await editor.pressSequentially("zzz");
  await expect(editor).toContainText("A Fougère.");
  await expect(editor).not.toContainText("zzz");
  await expect(page.getByRole("button", { name: /New intent|Import|Generate|More actions|Review/ })).toHaveCount(0);
});

test("the page says when the server is away, and recovers with no reload", async ({ page, api, project }) => {
  await api.intents.create({ project: project.id, description: "A type called Plant with a name" });
  await page.route("**/api/rpc/**", (route) => route.abort());
  await open(page, `/p/${project.id}/intents`);
  const alerts = page.getByRole("main").getByRole("alert");
  await expect(alerts.first()).toContainText("The server cannot be reached.");
  await page.unrouteAll();
  await expect(page.getByRole("treeitem", { name: /Plant/ })).toBeVisible();
  await expect(alerts).toHaveCount(0);
});

test("lines inserted at once change nothing else, and their warnings leave the diff in view", async ({
  page,
  api,
  project,
}) => {
  const content = yamlOf("Plant") + Array.from({ length: 200 }, (_, index) => `  note${index}: Kept\n`).join("");
  const added = `\n  dependencies:${Array.from({ length: 40 }, (_, index) => `\n    - Missing${index}`).join("")}`;
  await api.intents.import({ project: project.id, files: [{ path: PLANT, content }] });
  await open(page, `/p/${project.id}/intents?path=${PLANT}`);
  const editor = page.getByRole("textbox", { name: PLANT });
  await editor.press("Control+End");
  await expect(editor.getByText("note199")).toBeInViewport();
  await page.keyboard.insertText(added);
  await button(page, "Review and save").click();
  await expect(page.getByRole("dialog").getByRole("insertion").first()).toBeInViewport();
  await approve(page, "At least 30 warnings", "Save");
  expect((await api.intents.get({ project: project.id, path: PLANT })).yaml).toBe(content + added);
});

test("on a phone the focus follows the view, and errors give no advice meant for agents", async ({
  page,
  api,
  project,
}) => {
  await api.intents.import({ project: project.id, files: [{ path: PLANT, content: yamlOf("Plant") }] });
  await page.setViewportSize(PHONE);
  await open(page, `/p/${project.id}/intents?path=lib/gone.yaml`);
  const alert = page.getByRole("main").getByRole("alert");
  await expect(alert).toContainText("There is no file");
  await expect(alert).not.toContainText("list_intents");

  const focused = page.locator(":focus");
  await button(page, "All intents").press("Enter");
  await expect(focused.getByRole("tree")).toBeVisible();
  for (const key of ["End", "Enter"]) await page.getByRole("tree").press(key);
  await expect(focused.getByRole("heading", { name: "Plant" })).toBeVisible();

  await choose(page, "Change in words");
  await page.getByLabel("Change", { exact: true }).fill("Make it prettier");
  await button(page, "Preview").click();
  await expect(page.getByRole("dialog")).toContainText("Rules understand");
  await expect(page.getByRole("dialog")).not.toContainText("details.prompt");
});

test("on the way from the intents to the chat, the skeleton has the chat's shape", async ({ page, project }) => {
  // Only prefetches are answered, so the skeleton stays.
  await page.route(/\/chat\?_rsc=/, (route) => route.request().headers()["next-router-prefetch"] && route.continue());
  const skeleton = page.getByRole("status", { name: "Loading" });
  // A click that comes before the prefetch shows no skeleton.
  await expect(async () => {
    await open(page, `/p/${project.id}/intents`);
    await page.getByRole("link", { name: "Chat", exact: true }).click({ delay: 500 });
    await expect(page).toHaveURL(/chat$/, { timeout: 2000 });
  }).toPass();
  expect(await skeleton.boundingBox()).toMatchObject({ y: 0, height: page.viewportSize()?.height });
});
