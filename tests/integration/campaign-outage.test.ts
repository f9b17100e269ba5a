import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import * as fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { campaignImageJob } from "@/lib/campaigns";
import { imageQueue } from "@/lib/campaigns/jobs/queue";
import { closePool } from "@/lib/platform/database/pool";
import type { AppError } from "@/lib/platform/errors";
import { openQueue } from "@/lib/platform/queue/boss";
import { startWorker } from "@/lib/platform/queue/worker";
import { confirmedCampaign, SEEDED } from "../support/campaigns";
import { newUser, type TestUser } from "../support/users";

// The retries are real, but a hundred outages cannot each wait out their pauses.
vi.mock("node:timers/promises", async (importOriginal) => {
  const timers = await importOriginal<typeof import("node:timers/promises")>();
  return { ...timers, setTimeout: (ms: number, ...rest: []) => timers.setTimeout(Math.min(ms, 5), ...rest) };
});

/** A relay in front of the test's PostgreSQL, which goes down just before it would pass on a chosen message. */
async function startRelay(database: URL) {
  const sockets = new Set<Socket>();
  let failsAt: (message: Buffer) => boolean = () => false;
  let down = false;
  const server = createServer((client) => {
    if (down) return void client.resetAndDestroy();
    const upstream = connect(Number(database.port), database.hostname).setNoDelay();
    for (const socket of [client.setNoDelay(), upstream]) {
      sockets.add(socket.on("error", () => {}).on("close", () => [client, upstream].forEach((end) => end.destroy())));
    }
    upstream.pipe(client);
    client.on("data", (message: Buffer) => {
      down ||= failsAt(message);
      if (down) sockets.forEach((socket) => socket.destroy());
      else upstream.write(message);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    failAt: (condition: typeof failsAt) => void (failsAt = condition),
    recover: () => void ([down, failsAt] = [false, () => false]),
    close: () => void server.close(),
  };
}

let relay: Awaited<ReturnType<typeof startRelay>>;
let user: TestUser;
beforeAll(async () => {
  const url = new URL(process.env.DATABASE_URL ?? "");
  relay = await startRelay(new URL(url));
  url.port = String(relay.port);
  await closePool();
  process.env.DATABASE_URL = url.href;
  user = await newUser();
});
afterAll(() => relay.close());

test("Property 30: wherever the database fails, the call says so truthfully, and the next one works", async () => {
  const { campaigns } = user.api;
  const campaignId = await confirmedCampaign(user);
  const stateNow = async () => {
    const { version, copy } = await campaigns.getCampaign({ campaignId });
    return [version, copy?.version, (await campaigns.getCampaignHistory({})).total].join();
  };
  let turn = 0;
  const calls = {
    parse: () => campaigns.parseCampaignRequest({ input: "Reddit ads for students, $4,000" }),
    answer: () => campaigns.parseCampaignRequest({ campaignId, input: "Women 25-40" }),
    update: () => campaigns.updateCampaign({ campaignId, name: `Turn ${turn++}` }),
    copy: () => campaigns.generateAdCopy({ campaignId }),
  };
  const seen = new Set<string>();

  let before = await stateNow();
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.values(calls)), fc.nat(12), async (call, messages) => {
      relay.failAt(() => messages-- <= 0);
      const result = await call().catch((error: AppError) => error);
      relay.recover();

      const after = await vi.waitFor(stateNow, { interval: 5 });
      if (result instanceof Error) expect(result).toMatchObject({ code: "DATABASE_UNAVAILABLE", status: 503 });
      else if (!result.saved) expect(result.notices[0]).toContain("not saved");
      const outcome = result instanceof Error ? "refused" : result.saved ? "saved" : "unsaved";
      expect(after !== before).toBe(outcome === "saved");
      seen.add(outcome);
      before = after;
    }),
    SEEDED,
  );
  expect([...seen].toSorted()).toEqual(["refused", "saved", "unsaved"]);
});

test("copy that could not be saved is returned whole, and is accepted later as a draft", async () => {
  const campaignId = await confirmedCampaign(user);
  relay.failAt((message) => message.includes("BEGIN"));
  const { copy, saved } = await user.api.campaigns.generateAdCopy({ campaignId });
  relay.recover();

  expect([saved, copy.headlines.length]).toEqual([false, 3]);
  expect(await user.api.campaigns.generateAdCopy({ campaignId, draft: copy })).toMatchObject({
    saved: true,
    copy: { version: 1, headlines: copy.headlines },
  });
});

test("image work that was queued before an outage is reported as unsaved, and finishes after it", async () => {
  const campaignId = await confirmedCampaign(user);
  await openQueue(imageQueue);
  let committed = false;
  let queued = false;
  await user.api.campaigns.generateAdCopy({ campaignId });
  relay.failAt((message) => {
    const fails = committed;
    queued ||= message.includes("campaign_image_jobs");
    committed ||= queued && message.includes("COMMIT");
    return fails;
  });
  const result = await user.api.campaigns.generateMixedMedia({ campaignId });
  relay.recover();
  expect(result).toMatchObject({ saved: false, assets: [], notices: [expect.stringContaining("is queued")] });

  await startWorker([campaignImageJob]);
  await expect
    .poll(() => user.api.campaigns.getCampaign({ campaignId }), { timeout: 30_000 })
    .toMatchObject({ drawing: false, assets: [{ version: 1 }] });
});
