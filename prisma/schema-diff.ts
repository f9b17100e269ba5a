import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from "@prisma/driver-adapter-utils";
import { SchemaEngine, type DiffTarget } from "@prisma/schema-engine-wasm";
import { packagePath } from "@/lib/platform/package-root";

export function readSchema(): string {
  const folder = packagePath("prisma", "schema");
  return readdirSync(folder)
    .toSorted()
    .map((file) => readFileSync(path.join(folder, file), "utf8"))
    .join("\n");
}

const needsNoDatabase = () => Promise.reject(new Error("Comparing two schemas should not touch a database"));

/** The engine's one query asks which server it writes for. The answer is the oldest that we support. */
const oldestServer: SqlDriverAdapter = {
  provider: "postgres",
  adapterName: "schema-diff",
  queryRaw: async () => ({
    columnNames: ["exists", "version", "numeric_version"],
    columnTypes: [ColumnTypeEnum.Boolean, ColumnTypeEnum.Text, ColumnTypeEnum.Int32],
    rows: [[true, "PostgreSQL 15.0", 150_000]],
  }),
  executeRaw: async () => 0,
  executeScript: needsNoDatabase,
  startTransaction: needsNoDatabase,
  dispose: async () => {},
};

function asTarget(content: string | undefined): DiffTarget {
  return content ? { tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] } : { tag: "empty" };
}

/**
 * The SQL that takes a database from one Prisma schema to another, or nothing when they agree.
 * It comes from Prisma's WebAssembly engine, since the native one is a download that not every network allows.
 */
export async function diffSchemas(from: string | undefined, to: string): Promise<string | undefined> {
  const adapter = bindMigrationAwareSqlAdapterFactory({
    provider: oldestServer.provider,
    adapterName: oldestServer.adapterName,
    connect: async () => oldestServer,
    connectToShadowDb: needsNoDatabase,
  });
  const engine = await SchemaEngine.new({ datamodels: [["schema.prisma", to]] }, () => {}, adapter);
  const { exitCode, stdout } = await engine.diff({
    from: asTarget(from),
    to: asTarget(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 || stdout === null ? undefined : stdout;
}
