import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findChromium } from "@/lib/platform/chromium";
import { db } from "@/lib/platform/database";
import { listen } from "../support/chat-stream";
import { temporaryFolder } from "../support/folders";
import { median, type Figure } from "../support/measure";
import { withPrivateDatabase } from "../support/private-database";
import { startServer, type RunningServer } from "../support/server";
import { gate, startStreamingModel, type StreamingModel } from "../support/streaming-model";
import { bearer, cookieOf } from "../support/surfaces";
import { changeSettings, newUser, type TestUser } from "../support/users";

const SAMPLES = 21;
const TOKEN_GAP_MS = 15;
const ANSWER = `## A plan\n\nFirst, **check the brand** and its [colours](https://example.test), then build.\n\n- One thing to do\n- Another, with \`code\`\n\n\`\`\`ts\nexport const total = (a: number, b: number) => a * b; // sums\n\`\`\`\n\n| Step | Days |\n| --- | --- |\n| Build | 2 |\n\n`;

interface Rig {
  model: StreamingModel;
  user: TestUser;
  /** Two app processes on one database. */
  servers: RunningServer[];
  request(server: number, path: string, body?: object): Promise<Response>;
}

const paced = (pieces: string[]) => pieces.flatMap((piece) => [piece, () => sleep(TOKEN_GAP_MS)]);
const ms = (value: number) => `${value.toFixed(1)} ms`;

async function firstTokenAndCancel({ model, request }: Rig): Promise<Figure[]> {
  const [tokens, cancels]: number[][] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    let sentAt = 0;
    model.script({ text: [() => sleep(50 + sample * 9), () => (sentAt = performance.now()), "Hello"], ending: "hang" });
    const turn = listen(await request(0, "/api/chat", { message: "Hi" }));
    tokens.push((await turn.until("token")).at - sentAt);
    const askedAt = performance.now();
    const [, done, closedAt] = await Promise.all([
      request(1, "/api/cancel", { conversationId: turn.id }),
      turn.until("done"),
      model.asked[0].closed,
    ]);
    // The first sample loads the routes' code.
    if (sample > 0) cancels.push(Math.max(done.at, closedAt) - askedAt);
  }
  return [
    {
      name: "First token, from provider to client, median",
      value: ms(median(tokens)),
      target: "at most 50 ms",
      met: median(tokens) <= 50,
    },
    {
      name: "Cancel through another process, until the provider's stream is closed and the client told",
      value: `${ms(median(cancels))} median, ${ms(Math.max(...cancels))} at worst`,
      target: "at most 500 ms",
      met: Math.max(...cancels) <= 500,
    },
  ];
}

async function fiftyAtOnce({ model, request }: Rig): Promise<Figure> {
  const words = Array.from({ length: 200 }, (_, index) => `w${index} `);
  const allOpen = gate();
  model.script(() => {
    if (model.asked.length === 50) allOpen.open();
    return { text: [allOpen.wait, ...paced(words)] };
  });
  const started = performance.now();
  const outcomes = await Promise.all(
    Array.from({ length: 50 }, async (_, index) => {
      const first = listen(await request(index % 2, "/api/chat", { message: "Count" }));
      for (let heard = 0; heard <= index * 3; heard++) await first.until("token");
      await first.hangUp();
      const rest = listen(await request((index + 1) % 2, `/api/chat/${first.id}/events?after=${first.events.length}`));
      const end = await rest.until();
      const isInOrder = [...first.events, ...rest.events].every(({ id }, place) => id === place + 1);
      return isInOrder && end.type === "done" && first.text() + rest.text() === words.join("");
    }),
  );
  const whole = outcomes.filter(Boolean).length;
  const value = `${whole} of 50, in ${((performance.now() - started) / 1000).toFixed(1)} s`;
  return {
    name: "Simultaneous streams of 200 tokens that arrive whole, each resumed on the other process",
    value,
    target: "all",
    met: whole === 50,
  };
}

async function seedConversation({ userId, project }: TestUser, turns: number): Promise<string> {
  const { id } = await db().conversation.create({ data: { userId, projectId: project.id, title: "Long" } });
  const calls = [{ number: 1, name: "roll_dice", args: { notation: "d6" }, outcome: { result: { total: 4 } } }];
  await db().chatTurn.createMany({
    data: Array.from({ length: turns }, (_, index) => ({
      conversationId: id,
      message: `Question ${index}`,
      attachments: "[]",
      model: "mock",
      afterEvent: index,
      lastEvent: index + 1,
      savedThrough: index,
      modelMessages: JSON.stringify([
        { role: "user", content: "Question" },
        { role: "assistant", content: ANSWER },
      ]),
      reply: JSON.stringify({ status: "done", text: ANSWER, calls, notices: [], lastEvent: index + 1 }),
      leaseUntil: new Date(),
    })),
  });
  return id;
}

// As text, since tsx adds helpers to a function that the page does not have.
const TIME_FRAMES = `new Promise((resolve) => {
  const gaps = [];
  const turn = document.querySelector("article[aria-busy=true]");
  let last;
  requestAnimationFrame(function tick(now) {
    if (last) gaps.push(now - last);
    last = now;
    turn.ariaBusy === "true" ? requestAnimationFrame(tick) : resolve(gaps);
  });
})`;

async function frames({ model, user, servers: [{ url }] }: Rig): Promise<Figure> {
  const id = await seedConversation(user, 250);
  model.script({ text: paced(ANSWER.repeat(8).match(/[^]{1,5}/g) ?? []) });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    // The cookie is named after its server's port.
    changeSettings({ LAUNCHLOOM_URL: url });
    const [name, value] = (await cookieOf(user.userId)).cookie.split("=");
    await page.context().addCookies([{ name, value, url }]);
    await page.goto(`${url}/p/${user.project.id}/chat/${id}`);
    await page.locator("article").nth(249).waitFor();
    await page.locator("textarea").fill("Go on");
    await page.keyboard.press("Enter");
    await page.locator("article[aria-busy=true] h3").first().waitFor();
    const gaps = (await page.evaluate<number[]>(TIME_FRAMES)).toSorted((a, b) => a - b);
    const high = gaps[Math.floor(gaps.length * 0.95)];
    const shown = `${ms(high)} over ${gaps.length} frames`;
    return {
      name: "Frame time while streaming below 500 messages, 95th percentile",
      value: shown,
      target: "under 33 ms",
      met: high < 33,
    };
  } finally {
    await browser.close();
  }
}

async function afterLosingAProcess({ model, request, servers }: Rig): Promise<Figure> {
  model.script({ text: "Half", ending: "hang" }, { text: "Back" });
  const lost = listen(await request(1, "/api/chat", { message: "Hi" }));
  await lost.until("token");
  await lost.hangUp();
  await servers[1].stop();
  const stoppedAt = performance.now();
  const next = listen(await request(0, "/api/chat", { message: "Again", sessionId: lost.id }));
  await next.until();
  const met = next.text() === "Back" && model.asked[1].body.includes("Half");
  const value = `${met ? "answered" : "failed"} after ${((performance.now() - stoppedAt) / 1000).toFixed(1)} s`;
  return { name: "The next message, once a process has gone in mid-reply", value, target: "answered", met };
}

export default function chat(): Promise<Figure[]> {
  return withPrivateDatabase(async () => {
    const [model, user] = await Promise.all([startStreamingModel(), newUser()]);
    const headers = bearer(await user.token());
    const folders = [temporaryFolder(), temporaryFolder()];
    const servers: RunningServer[] = [];
    const request: Rig["request"] = (server, path, body) =>
      fetch(servers[server].url + path, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
    try {
      for (const folder of folders) servers.push(await startServer(folder, { env: model.settings.openrouter }));
      const rig = { model, user, servers, request };
      return [
        ...(await firstTokenAndCancel(rig)),
        await fiftyAtOnce(rig),
        await frames(rig),
        await afterLosingAProcess(rig),
      ];
    } finally {
      model.close();
      await Promise.all(servers.map((server) => server.stop()));
      for (const folder of folders) rmSync(folder, { recursive: true });
    }
  });
}
