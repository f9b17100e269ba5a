import { pool } from "@/lib/platform/database/pool";
import { route } from "@/lib/platform/http/route";
import { databaseUnavailable } from "@/lib/platform/operation/failure";
import { version } from "@/package.json";

const PATIENCE_MS = 2000;

export const handleHealth = route(
  async () => {
    const { promise: silence, reject } = Promise.withResolvers<never>();
    const timer = setTimeout(reject, PATIENCE_MS, new Error("The database gave no answer in time"));
    try {
      await Promise.race([pool().query("SELECT 1"), silence]);
    } catch (cause) {
      throw databaseUnavailable(cause);
    } finally {
      clearTimeout(timer);
    }
    return Response.json({ status: "ok", version }, { headers: { "cache-control": "no-store" } });
  },
  { quiet: true },
);
