import { execFileSync } from "node:child_process";
import { constants, getPriority } from "node:os";
import { expect, test } from "vitest";

const LOWERED = constants.priority.PRIORITY_BELOW_NORMAL;

test.runIf(process.platform === "linux" && getPriority() < LOWERED)(
  "a thread and V8's helpers give way, and the worker does not",
  () => {
    const inThread = `import("${new URL("give-way.ts", import.meta.url)}").then(({ giveWay }) => {
    giveWay();
    require("node:worker_threads").parentPort.postMessage(require("node:os").getPriority());
  })`;
    const main = `new worker_threads.Worker(process.argv[1], { eval: true }).on("message", (priority) =>
    console.log(JSON.stringify([priority, os.getPriority(), process.env.GOMAXPROCS, fs.readdirSync("/proc/self/task")
      .filter((id) => fs.readFileSync("/proc/self/task/" + id + "/comm", "utf8").startsWith("V8"))
      .filter((id) => os.getPriority(Number(id)) !== priority)])))`;
    const printed = execFileSync(process.execPath, ["--experimental-strip-types", "-e", main, inThread], { env: {} });
    expect(JSON.parse(String(printed))).toEqual([LOWERED, getPriority(), null, []]);
  },
);
