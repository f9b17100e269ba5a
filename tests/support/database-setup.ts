import { afterAll } from "vitest";
import { migrate } from "@/lib/platform/database/migrate";
import { closePool } from "@/lib/platform/database/pool";
import { closeQueues } from "@/lib/platform/queue/boss";
import { createEmptyDatabase } from "./database";

process.env.DATABASE_URL = await createEmptyDatabase();
await migrate(process.env.DATABASE_URL);

afterAll(async () => {
  await closeQueues();
  await closePool();
});
