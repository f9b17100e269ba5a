import { db } from "@/lib/platform/database";
import { pool } from "@/lib/platform/database/pool";
import { log } from "@/lib/platform/log";
import { measure } from "@/lib/platform/metrics";
import type { Caller } from "@/lib/platform/operation";
import { ACTIVITY_DAYS } from "./schemas";

interface FinishedCall {
  tool: string;
  projectId?: string;
  durationMs: number;
  errorCode?: string;
}

/** Never fails, and its commit does not wait for the disk: the call's result matters more than its record. */
export async function recordToolCall({ userId, client }: Caller, call: FinishedCall): Promise<void> {
  log().info(call, "Tool call");
  measure("launchloom.tool.duration", call.durationMs / 1000, { tool: call.tool, outcome: call.errorCode ?? "done" });
  await pool()
    .query(
      `INSERT INTO tool_calls (user_id, client, tool, project_id, duration_ms, error_code)
       SELECT $1, $2, $3, $4, $5, $6 FROM set_config('synchronous_commit', 'off', true)`,
      [userId, client, call.tool, call.projectId, call.durationMs, call.errorCode],
    )
    .catch((err: unknown) => log().warn({ err }, "Could not record a tool call"));
}

export async function removeOldActivity(): Promise<void> {
  await db().toolCall.deleteMany({ where: { createdAt: { lt: new Date(Date.now() - ACTIVITY_DAYS * 86_400_000) } } });
}
