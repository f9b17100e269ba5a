import { chatOn } from "./chat-fixtures";
import { expect, test } from "./fixtures";
import { expectPresentable, open, PHONE } from "./page-checks";

test("with no model, the page says so, and commands and the panel run tools", async ({ page, project, api }) => {
  const chat = chatOn(page);
  await open(page, `/p/${project.id}/chat`);
  await expect(page.getByText("OPENROUTER_API_KEY")).toBeVisible();
  await chat.send("Hello");
  await expect(page.getByText("No model is configured, so only slash commands work.")).toBeVisible();
  await expect(chat.input).toHaveValue("Hello");

  await chat.input.fill("/roll");
  await expect(page.getByRole("option")).toContainText(["/roll_dice"]);
  await chat.input.press("Tab");
  await chat.input.pressSequentially("2d6+3");
  await chat.input.press("Enter");
  await expect(chat.turn).toContainText(/"total": \d+.*Run directly, with no model/s);

  await page.locator("input[type=file]").setInputFiles("public/examples/tokens.json");
  await expect(chat.button("Remove tokens.json")).toBeVisible();
  await chat.say("/import_tokens");
  const { brand, version } = await api.brand.get({ project: project.id });
  expect(version).toBe(1);
  await expect(chat.card("import_tokens").getByText(brand.colors.primary).first()).toBeVisible();

  await chat.say(
    "/parseCampaignRequest Get installs on Snapchat for our garden diary app Fernlog. Show it to US women aged 22-34. $5k.",
  );
  await chat.card("parseCampaignRequest").getByRole("button", { name: "Confirm" }).click();
  await chat.card("parseCampaignRequest").getByRole("button", { name: "Make ads" }).click();
  await expect(chat.turn).toContainText(/Tool: generateMixedMedia.*Done/, { timeout: 60_000 });
  await chat.input.fill("/getCampaign");
  await expect(page.getByRole("option")).toHaveCount(2);
  await chat.input.press("Enter");
  await chat.say(await chat.input.inputValue());
  await expect(
    chat
      .card("getCampaign")
      .getByRole("img", { name: /^Snapchat/ })
      .first(),
  ).toHaveJSProperty("naturalHeight", 1920);

  await chat.button("Tools").click();
  await expect(chat.button(/^tell_fortune/)).toContainText("category?: string");
  await chat.button(/^calculate/).click();
  const form = page.getByRole("form", { name: "Run calculate" });
  await form.getByLabel("operation").selectOption("divide");
  await form.getByLabel("a", { exact: true }).fill("1.5");
  await form.getByLabel("b", { exact: true }).fill("0");
  await form.getByRole("button", { name: "Run" }).click();
  await expect(chat.turn.getByRole("alert")).toContainText(/zero/i);
  await expectPresentable(page);

  await page.setViewportSize(PHONE);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await chat.button("Conversations").click();
  await expect(page.getByRole("dialog").getByRole("link")).toContainText("/roll_dice 2d6+3");
});
