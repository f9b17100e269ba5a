import { randomUUID } from "node:crypto";
import pg from "pg";
import { inject } from "vitest";

export async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function createEmptyDatabase(): Promise<string> {
  const url = new URL(inject("clusterUrl"));
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await query(url.href, `CREATE DATABASE ${name}`);
  url.pathname = name;
  return url.href;
}
