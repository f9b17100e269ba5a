import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { temporaryFolder } from "@/tests/support/folders";

let folder = "";
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => rmSync(folder, { recursive: true }));

function run(source: string, env = {}): string {
  writeFileSync(path.join(folder, "script.cjs"), source);
  const main = `import module from "node:module";
    import { runWarm } from "${new URL("warm-script.mjs", import.meta.url)}";
    module.enableCompileCache("cache");
    runWarm(process.cwd() + "/script.cjs");`;
  const options = { cwd: folder, encoding: "utf8", env } as const;
  const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", main], options);
  return (stdout + stderr).trim();
}

const cacheFiles = () =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => path.basename(name).startsWith("launchloom-"))
    .map((name) => path.join(folder, name));

const saying = (word: string) => `const say = () => console.log(require("node:path").basename("/${word}")); say();`;

test("bytecode is kept once, and a script of the same length does not get it", () => {
  expect(run(saying("old"))).toBe("old");
  const [file] = cacheFiles();
  const { ino } = statSync(file);
  expect(run(saying("old"))).toBe("old");
  expect(statSync(file).ino).toBe(ino);
  expect(run(saying("new"))).toBe("new");
  expect(cacheFiles()).toEqual([file]);
});

test.each([0, 2, 200])("bytecode cut to %i bytes is replaced", (size) => {
  run(saying("word"));
  const [file] = cacheFiles();
  writeFileSync(file, readFileSync(file).subarray(0, size));
  expect(run(saying("word"))).toBe("word");
  expect(statSync(file).size).toBeGreaterThan(size);
});

test("nothing is kept after a failure, or where Node's cache is turned off", () => {
  run("process.exitCode = 2;");
  expect(run(saying("word"), { NODE_DISABLE_COMPILE_CACHE: "1" })).toBe("word");
  expect(cacheFiles()).toEqual([]);
});
