import { existsSync } from "node:fs";
import path from "node:path";
import { runSuites } from "../support/measure";

const [folder, ...names] = process.argv.slice(2);
const samples = folder && path.resolve(process.env.INIT_CWD ?? ".", folder);
if (!samples || !existsSync(samples)) {
  console.error("Usage: npm run eval -- SAMPLES_FOLDER [NAME...]");
  process.exit(2);
}
await runSuites(import.meta.dirname, "eval", names, samples);
