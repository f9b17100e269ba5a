import { runSuites } from "../support/measure";

await runSuites(import.meta.dirname, "fault", process.argv.slice(2));
