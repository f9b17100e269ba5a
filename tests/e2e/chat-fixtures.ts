import { rmSync } from "node:fs";
import { test as base, expect, type BrowserContext, type Page } from "@playwright/test";
import { temporaryFolder } from "../support/folders";
import { startDeployment } from "../support/deployment";
import { startStreamingModel, type StreamingModel } from "../support/streaming-model";
import { open } from "./page-checks";

interface ModelServer {
  url: string;
  model: StreamingModel;
  signedIn: Awaited<ReturnType<BrowserContext["storageState"]>>;
}

/** The chat's controls, as a person finds them. */
export function chatOn(page: Page) {
  const input = page.getByRole("textbox", { name: "Message", exact: true });
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  const turn = page.getByRole("article").last();
  async function send(message: string) {
    await expect(button("Send")).toBeVisible();
    await input.fill(message);
    await button("Send").click();
  }
  return {
    input,
    button,
    turn,
    send,
    /** Sends a message and waits for the end of its turn. */
    async say(message: string) {
      const before = await page.getByRole("article").count();
      await send(message);
      await expect(page.getByRole("article").nth(before)).toHaveAttribute("aria-busy", "false", { timeout: 90_000 });
    },
    /** The latest card of a tool, inside the sandbox's two frames. */
    card: (tool: string) => page.getByTitle(`Card of ${tool}`).last().contentFrame().frameLocator("iframe"),
  };
}

/** The shared server has no model, so these tests have a server of their own. `chat` is open in a new project. */
export const test = base.extend<{ chat: ReturnType<typeof chatOn>; model: StreamingModel }, { server: ModelServer }>({
  server: [
    async ({ browser }, provide) => {
      const model = await startStreamingModel();
      const dataDir = temporaryFolder();
      const env = { ...model.settings.openrouter, LLM_RETRY_DELAY_MS: "1", LAUNCHLOOM_ALLOW_HOSTS: "127.0.0.1" };
      const server = await startDeployment(dataDir, { env });
      const page = await browser.newPage();
      await page.goto(server.signInUrl);
      await page.waitForURL(/\/p\//);
      const signedIn = await page.context().storageState();
      await page.close();
      await provide({ url: server.url, model, signedIn });
      model.close();
      await server.stop();
      rmSync(dataDir, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ server }, provide) => provide(server.url),
  storageState: ({ server }, provide) => provide(server.signedIn),
  model: ({ server }, provide) => provide(server.model),
  chat: async ({ page }, provide) => {
    const errors: string[] = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    const { id } = await (await page.request.post("/api/v1/projects", { data: { name: "Fernway" } })).json();
    await open(page, `/p/${id}/chat`);
    await provide(chatOn(page));
    expect(errors).toEqual([]);
  },
});
