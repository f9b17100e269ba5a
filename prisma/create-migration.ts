import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";
import { diffSchemas, readSchema } from "./schema-diff";

const name = process.argv[2];
if (!name || !/^[a-z0-9_]+$/.test(name)) {
  console.error("Usage: npm run migration -- name_in_snake_case");
  process.exit(2);
}

const migrations = packagePath("prisma", "migrations");
// The schema as the last migration left it.
const snapshot = path.join(migrations, "schema.snapshot");
const schema = readSchema();
const sql = await diffSchemas(existsSync(snapshot) ? readFileSync(snapshot, "utf8") : undefined, schema);

if (sql === undefined) {
  console.log("The migrations already produce the schema.");
} else {
  const folder = path.join(migrations, `${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}_${name}`);
  mkdirSync(folder);
  writeFileSync(path.join(folder, "migration.sql"), `${sql.trim()}\n`);
  console.log(`Wrote ${path.relative(packagePath(), folder)}/migration.sql. Read it before you commit it.`);
}
writeFileSync(snapshot, schema);
