import { randomSecret } from "../hash";
import { asyncSingleton } from "../singleton";
import { pool } from "./pool";

// Plain SQL, since the launcher uses this and stays small by not loading Prisma.

export async function readInstanceValue(name: string): Promise<string | undefined> {
  const { rows } = await pool().query<{ value: string }>("SELECT value FROM instance_values WHERE name = $1", [name]);
  return rows[0]?.value;
}

export async function writeInstanceValue(name: string, value: string): Promise<void> {
  await pool().query("INSERT INTO instance_values VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", [
    name,
    value,
  ]);
}

/** A secret that the first process to need it generates, and that all others then share. */
export function instanceSecret(purpose: string): Promise<string> {
  const name = `secret:${purpose}`;
  return asyncSingleton(name, async () => {
    const candidate = randomSecret();
    await pool().query("INSERT INTO instance_values VALUES ($1, $2) ON CONFLICT DO NOTHING", [name, candidate]);
    return (await readInstanceValue(name)) ?? candidate;
  });
}
