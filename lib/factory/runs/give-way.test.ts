import { execFileSync } from "node:child_process";
import { constants, getPriority } from "node:os";
import { expect, test } from "vitest";

const LOWERED = constants.priority.PRIORITY_BELOW_NORMAL;

test.runIf(process.platform === "linux" && getPriority() < LOWERED)(
  "a thread gives way, and its worker does not",
  () => {
    const inThread = `import("${new URL("give-way.ts", import.meta.url)}").then(({ giveWay }) => {
    giveWay();
    require("node:worker_threads").parentPort.postMessage(require("node:os").getPriority());
  })`;
    const main = `new worker_threads.Worker(process.argv[1], { eval: true }).on("message", (priority) =>
    console.log(JSON.stringify([priority, os.getPriority(), process.env.GOMAXPROCS])))`;
    const printed = execFileSync(process.execPath, ["--experimental-strip-types", "-e", main, inThread], { env: {} });
    expect(JSON.parse(String(printed))).toEqual([LOWERED, getPriority(), null]);
  },
);
