import { jobs } from "@/lib/jobs";
import { pool } from "@/lib/platform/database/pool";
import { closeQueues } from "@/lib/platform/queue/boss";
import { startWorker } from "@/lib/platform/queue/worker";
import { listResources } from "@/lib/surfaces/mcp/resources";
import { median, type Figure } from "../support/measure";
import { createObjects } from "../support/owned-objects";
import { withPrivateDatabase } from "../support/private-database";
import { newUser, type TestUser } from "../support/users";

const FULL = { campaigns: 10_000, reference_sessions: 10_000, factory_runs: 1000, tool_calls: 10_000 };
const CALLS = 41;

/** Copies a table's one real row, which the product itself wrote, until there are `size`. */
async function grow(table: string, size: number): Promise<void> {
  await pool().query(
    `INSERT INTO ${table} SELECT copy.*
     FROM (SELECT t AS original FROM ${table} t ORDER BY created_at LIMIT 1) AS first,
       generate_series((SELECT count(*) + 1 FROM ${table}), $1) AS n,
       jsonb_populate_record(original, jsonb_build_object(
         'id', md5('${table}' || n)::uuid, 'number', n, 'created_at', (original).created_at + n * interval '1 millisecond')) AS copy`,
    [size],
  );
}

async function timeLists({ api }: TestUser, project: string): Promise<Map<string, number>> {
  const { nextCursor: cursor } = await api.campaigns.getCampaignHistory({ project });
  const lists = {
    Campaigns: () => api.campaigns.getCampaignHistory({ project }),
    "Campaigns, a later page": () => api.campaigns.getCampaignHistory({ project, cursor }),
    "Campaigns in all projects": () => api.campaigns.getCampaignHistory({}),
    "Campaigns, searched for a word in all of them": () =>
      api.campaigns.getCampaignHistory({ project, query: "nurses" }),
    "Campaigns, searched for a word in none": () => api.campaigns.getCampaignHistory({ project, query: "zeppelin" }),
    References: () => api.references.list({ project }),
    Runs: () => api.factory.list({ project }),
    Activity: () => api.activity.list({}),
    "MCP resources": () => listResources(api, undefined),
  };
  const medians = new Map<string, number>();
  for (const [name, list] of Object.entries(lists)) {
    const rows = Object.values(await list()).find(Array.isArray);
    if ((rows.length === 0) !== name.endsWith("in none")) throw new Error(`${name} gives ${rows.length} rows.`);
    const times: number[] = [];
    for (let call = 0; call < 2 * CALLS; call++) {
      const started = performance.now();
      await list();
      times.push(performance.now() - started);
    }
    medians.set(name, median(times.slice(CALLS)));
  }
  return medians;
}

export default function scale(): Promise<Figure[]> {
  return withPrivateDatabase(async () => {
    await startWorker(jobs);
    const user = await newUser();
    const { project, runId } = await createObjects(user);
    await user.api.factory.get({ runId, waitSeconds: 50 });
    await closeQueues();
    const call =
      "INSERT INTO tool_calls (user_id, project_id, client, tool, duration_ms) VALUES ($1, $2, 'Bench', 'get_brand', 1)";
    await pool().query(call, [user.userId, project]);

    async function timeAt(share: number) {
      for (const [table, size] of Object.entries(FULL)) await grow(table, size * share);
      await pool().query("VACUUM ANALYZE");
      return timeLists(user, project);
    }
    await timeAt(0.1);
    const [tenth, full] = [await timeAt(0.1), await timeAt(1)];
    return [...full].map(([name, ms]) => ({
      name,
      value: `${(ms / tenth.get(name)).toFixed(2)}× (${ms.toFixed(1)} ms against ${tenth.get(name).toFixed(1)})`,
      target: "at most 2× its time at a tenth of the size",
      met: ms / tenth.get(name) <= 2,
    }));
  });
}
