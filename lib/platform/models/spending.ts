import { actingUserId } from "../actor";
import { pool } from "../database/pool";
import { AppError } from "../errors";
import { log } from "../log";
import { settings } from "../settings";

const THIS_MONTH = "date_trunc('month', now() AT TIME ZONE 'UTC')::date";

/** US dollars, in this calendar month. */
export async function spendingAllowance(userId: string): Promise<{ used: number; cap?: number }> {
  const { rows } = await pool().query<{ usd: number }>(
    `SELECT usd FROM model_spending WHERE user_id = $1 AND month = ${THIS_MONTH}`,
    [userId],
  );
  return { used: rows[0]?.usd ?? 0, cap: settings().LAUNCHLOOM_USER_MODEL_USD };
}

/** A call's cost is known only afterwards, so the calls under way when the cap is reached may pass it. */
export async function assertMaySpend(): Promise<void> {
  const userId = actingUserId();
  const cap = settings().LAUNCHLOOM_USER_MODEL_USD;
  if (!userId || cap === undefined || (await spendingAllowance(userId)).used < cap) return;
  throw new AppError("QUOTA_EXCEEDED", `You have used this month's model allowance of $${cap.toFixed(2)}.`, {
    suggestions: ["It starts again next month. The operator can raise LAUNCHLOOM_USER_MODEL_USD."],
  });
}

/** Never fails: the money is spent, and the answer should not be lost as well. */
export async function recordSpending(userId: string | undefined, usd: number): Promise<void> {
  if (!userId || !(usd > 0)) return;
  await pool()
    .query(
      `INSERT INTO model_spending AS spent (user_id, month, usd) VALUES ($1, ${THIS_MONTH}, $2)
       ON CONFLICT (user_id, month) DO UPDATE SET usd = spent.usd + $2`,
      [userId, usd],
    )
    .catch((err: unknown) => log().warn({ err, usd }, "Could not record a model's cost"));
}
