import { rmSync } from "node:fs";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "@/lib/platform/database/migrate";
import { createEmptyDatabase, query } from "../support/database";
import { temporaryFolder } from "../support/folders";
import { serveOnLoopback } from "../support/loopback";
import { connectMcp } from "../support/mcp";
import { startMockModel } from "../support/mock-model";
import { ORCHARD } from "../support/openapi";
import { launchloom, startServer } from "../support/server";

async function start(env: Record<string, string>) {
  const unusedDataDir = temporaryFolder();
  const server = await startServer(unusedDataDir, { env });
  onTestFinished(async () => {
    await server.stop();
    rmSync(unusedDataDir, { recursive: true });
  });
  return server;
}

test("servers that start together migrate once, and a database from a newer version is refused", async () => {
  const env = { DATABASE_URL: await createEmptyDatabase() };
  const servers = await Promise.all([start(env), start(env)]);
  for (const { url } of servers) expect((await fetch(`${url}/api/health`)).status).toBe(200);
  const applied = await query(env.DATABASE_URL, "SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1");
  expect(applied).toEqual(readMigrations().map(({ name }) => ({ name })));

  await query(env.DATABASE_URL, "INSERT INTO _prisma_migrations VALUES ('next', '', now(), '3000_next')");
  expect(await launchloom(["worker"], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("newer Launchloom"),
  });
});

test("a collector gets the metrics of requests, tools, queues and model calls", async () => {
  const seen = new Set<string>();
  const collector = await serveOnLoopback(async (request, response) => {
    const { resourceMetrics } = (await json(request)) as { resourceMetrics };
    for (const { name, histogram, gauge } of resourceMetrics[0].scopeMetrics.flatMap(({ metrics }) => metrics)) {
      for (const { attributes } of (histogram ?? gauge).dataPoints)
        seen.add([name, ...attributes.map(({ value }) => Object.values(value))].join(" "));
    }
    response.end("{}");
  });
  onTestFinished(collector.close);
  await startMockModel([{ text: "Not an answer" }]);
  const server = await start({ OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_METRIC_EXPORT_INTERVAL: "500" });
  const token = (await launchloom(["token", "create", "--email", "a@example.test"])).stdout.trim();
  const { tool } = await connectMcp(`${server.url}/mcp`, token);
  await tool("parseCampaignRequest", { input: "Ads for our orchard" });
  await tool("generate_app", { openapi: JSON.stringify(ORCHARD) });

  await expect
    .poll(() => [...seen], { timeout: 45_000 })
    .toEqual(
      expect.arrayContaining([
        "http.server.request.duration POST /mcp 200",
        "launchloom.tool.duration generate_app done",
        expect.stringMatching(/^launchloom.job.duration factory\S* done$/),
        expect.stringMatching(/^launchloom.queue.jobs factory\S* waiting$/),
        expect.stringMatching(/^gen_ai.client.operation.duration chat \S+ mock$/),
        expect.stringMatching(/^gen_ai.client.token.usage chat \S+ mock output$/),
      ]),
    );
});
