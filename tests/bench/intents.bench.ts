import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { renameSync, rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { temporaryFolder } from "../support/folders";
import { intentYaml, writeFiles } from "../support/intents";
import { median, type Figure } from "../support/measure";
import { withPrivateDatabase } from "../support/private-database";
import { serveRest } from "../support/rest-on-loopback";
import { LAUNCHER } from "../support/server";
import { newUser } from "../support/users";

const SAVES = 9;
const PATIENCE_MS = 60_000;

const pathOf = (index: number) => `lib/feature_${Math.floor(index / 20)}/thing_${index}`;
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("");

/** About 2 kB, as real intents are. Every tenth has a missing dependency, whose line has to be found. */
const intentNumber = (index: number) =>
  intentYaml(
    `Thing${index}Intent`,
    `  description: |\n${lines(5, (line) => `    Sentence ${line} on how thing ${index} behaves, and what it must never do.\n`)}` +
      `  semantic_properties:\n${lines(10, (field) => `    field_${field}:\n      type: ${field % 2 ? "int?" : "List<String>"}\n      description: "What field ${field} holds"\n`)}` +
      `  semantic_validations:\n${lines(5, (rule) => `    - rule: Field ${rule} is within its bounds\n`)}` +
      `  test_categories:\n    functional:\n${lines(6, (test) => `      - Handles case ${test} of thing ${index}\n`)}` +
      `  output_artifacts:\n    - thing_${index}.dart\n` +
      `  dependencies:\n    - ${index % 10 === 0 ? `Absent${index}` : `Thing${index - 1}Intent`}\n`,
  );

function launchloom(...args: string[]) {
  const began = performance.now();
  const run = spawnSync(process.execPath, [LAUNCHER, "intents", ...args], { encoding: "utf8", maxBuffer: 1e9 });
  if (run.status !== 0) throw new Error(`${args[0]} failed:\n${run.stderr}`);
  return { seconds: (performance.now() - began) / 1000, output: run.stdout };
}

async function inProject<T>(size: number, measure: (root: string) => T | Promise<T>): Promise<T> {
  const root = temporaryFolder();
  try {
    for (let index = 0; index < size; index++) {
      writeFiles(root, {
        [`${pathOf(index)}.intent.yaml`]: intentNumber(index),
        [`${pathOf(index)}.dart`]: `class Thing${index} {\n${lines(60, (field) => `  final int field${field} = ${field};\n`)}}\n`,
      });
    }
    launchloom("accept", root);
    return await measure(root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

function checkFigure(root: string, size: number, limit: number): Figure {
  const runs = Array.from({ length: size > 1000 ? 3 : 5 }, () => launchloom("check", root));
  if (!runs[0].output.includes(`${size} in step`))
    throw new Error(`Not all were checked: ${runs[0].output.slice(-200)}`);
  const seconds = median(runs.map((run) => run.seconds));
  const name = `check, ${size} intents with their code and lock`;
  return { name, value: `${seconds.toFixed(2)} s`, target: `under ${limit} s`, met: seconds < limit };
}

async function until(isTrue: () => boolean | Promise<boolean>): Promise<number> {
  const began = performance.now();
  while (!(await isTrue())) {
    if (performance.now() - began > PATIENCE_MS) throw new Error("The watcher did not catch up.");
    await sleep(10);
  }
  return performance.now() - began;
}

/** From an editor's atomic save until the server gives the new text, with the real command watching. */
async function saveFigure(root: string, size: number, url: string): Promise<Figure> {
  const { api, token } = await newUser();
  const env = { ...process.env, LAUNCHLOOM_URL: url, LAUNCHLOOM_TOKEN: await token() };
  const watcher = spawn(process.execPath, [LAUNCHER, "intents", "sync", root, "--watch"], {
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(watcher, "exit");
  let progress = "";
  watcher.stderr.on("data", (chunk) => (progress += chunk));
  try {
    await until(() => progress.includes("Watching"));
    // A server parses a library on its first read, which is no part of a save.
    await api.intents.list({});
    const times: number[] = [];
    for (let save = 0; save < SAVES; save++) {
      await sleep(1000);
      const [file, yaml] = [`${pathOf(save)}.intent.yaml`, `${intentNumber(save)}  version: 2\n`];
      writeFiles(root, { [`${file}~`]: yaml });
      renameSync(path.join(root, `${file}~`), path.join(root, file));
      times.push(await until(async () => (await api.intents.get({ path: file })).yaml === yaml));
    }
    const value = `${median(times).toFixed(0)} ms at the median, ${Math.max(...times).toFixed(0)} ms at worst`;
    return {
      name: `A saved file shows on the server, among ${size} intents`,
      value,
      target: "within 1 s",
      met: Math.max(...times) < 1000,
    };
  } finally {
    watcher.kill();
    await exited;
  }
}

export default function intents(): Promise<Figure[]> {
  return withPrivateDatabase(async () => {
    const server = await serveRest();
    try {
      const figures: Figure[] = [];
      for (const size of [1000, 10_000]) {
        await inProject(size, async (root) =>
          figures.push(checkFigure(root, size, size / 1000), await saveFigure(root, size, server.url)),
        );
      }
      return figures;
    } finally {
      server.close();
    }
  });
}
