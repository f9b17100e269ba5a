import path from "node:path";
import { parseArgs } from "node:util";
import { runSuites } from "../support/measure";

const { values, positionals } = parseArgs({ options: { samples: { type: "string" } }, allowPositionals: true });
const samples = values.samples && path.resolve(process.env.INIT_CWD ?? ".", values.samples);
await runSuites(import.meta.dirname, "bench", positionals, samples);
