import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { packagePath } from "@/lib/platform/package-root";
import { median, type Figure } from "../support/measure";

const ORVAL = "orval@8.48";
const ROUNDS = 11;
/** The most of Orval's time that each document may take. */
const TARGETS = { "petstore3.yaml": 0.75, "gitea.json": 0.75, "netbox.yaml": 0.5 };
const FOR_BOTH_TARGETS = new Set(["gitea.json", "netbox.yaml"]);
const RESOURCES = 40;

// Loaded into each measured process, which reports its own use as it exits.
const REPORTER = `data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))`;

interface Cost {
  seconds: number;
  cpuSeconds: number;
  mebibytes: number;
}

function installOrval(): string {
  const folder = packagePath("node_modules", ".cache", "orval");
  const manifest = path.join(folder, "node_modules", "orval", "package.json");
  if (!existsSync(manifest)) {
    mkdirSync(folder, { recursive: true });
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ORVAL], {
      stdio: "ignore",
    });
  }
  return path.join(path.dirname(manifest), JSON.parse(readFileSync(manifest, "utf8")).bin.orval);
}

/** Runs a script that writes into a new folder. */
function costOf(argumentsFor: (out: string) => string[]): Cost {
  const folder = mkdtempSync(path.join(tmpdir(), "launchloom-bench-"));
  const began = performance.now();
  const run = spawnSync(process.execPath, ["--import", REPORTER, ...argumentsFor(path.join(folder, "out"))], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const seconds = (performance.now() - began) / 1000;
  rmSync(folder, { recursive: true });
  if (run.status !== 0) throw new Error(`${argumentsFor("OUT").join(" ")} failed:\n${run.stderr}`);
  const usage: NodeJS.ResourceUsage = JSON.parse(String(run.output[3]));
  return { seconds, cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, mebibytes: usage.maxRSS / 1024 };
}

/** Medians of runs that take turns, so that a busy moment slows both. */
function compare(first: () => Cost, second: () => Cost): [Cost, Cost] {
  const rounds = Array.from({ length: ROUNDS }, () => [first(), second()] as const);
  const middle = (costs: Cost[]): Cost => ({
    seconds: median(costs.map(({ seconds }) => seconds)),
    cpuSeconds: median(costs.map(({ cpuSeconds }) => cpuSeconds)),
    mebibytes: median(costs.map(({ mebibytes }) => mebibytes)),
  });
  return [middle(rounds.map(([cost]) => cost)), middle(rounds.map(([, cost]) => cost))];
}

function ratio(name: string, ours: number, theirs: number, unit: string, target?: number): Figure {
  const digits = unit === "s" ? 2 : 0;
  const value = `${(ours / theirs).toFixed(2)}x (${ours.toFixed(digits)} ${unit} against ${theirs.toFixed(digits)} ${unit})`;
  return target ? { name, value, target: `at most ${target}x`, met: ours / theirs <= target } : { name, value };
}

/** A document of `count` resources with five operations each, every one referring to the one before. */
function syntheticDocument(count: number): string {
  const indexes = Array.from({ length: count }, (_, index) => index);
  const json = (schema: object) => ({ description: "", content: { "application/json": { schema } } });
  const paths = indexes.flatMap((index) => {
    const record = { $ref: `#/components/schemas/Area${index}Thing` };
    const paging = ["page", "limit"].map((name) => ({ name, in: "query", schema: { type: "integer" } }));
    const list = { parameters: paging, responses: { 200: json({ type: "array", items: record }) } };
    const write = { requestBody: json(record), responses: { 200: json(record) } };
    const parameters = [{ name: "id", in: "path", required: true, schema: { type: "integer" } }];
    return [
      [`/area${index}-things`, { get: list, post: write }],
      [
        `/area${index}-things/{id}`,
        {
          parameters,
          get: { responses: write.responses },
          put: write,
          delete: { responses: { 204: { description: "" } } },
        },
      ],
    ];
  });
  const schemas = indexes.map((index) => {
    const texts = ["name", "description", "city", "email"].map((name) => [name, { type: "string" }]);
    const numbers = ["id", "price", `area${Math.max(0, index - 1)}_thing_id`].map((name) => [
      name,
      { type: "integer" },
    ]);
    return [`Area${index}Thing`, { type: "object", properties: Object.fromEntries([...texts, ...numbers]) }];
  });
  const info = { title: "Things", version: "1" };
  return JSON.stringify({
    openapi: "3.0.3",
    info,
    paths: Object.fromEntries(paths),
    components: { schemas: Object.fromEntries(schemas) },
  });
}

const generate =
  (document: string, targets = "react") =>
  () =>
    costOf((out) => [packagePath("bin", "launchloom.mjs"), "generate", document, "--target", targets, "--out", out]);

export default async function generateBench(samples?: string): Promise<Figure[]> {
  const orval = installOrval();
  const folder = mkdtempSync(path.join(tmpdir(), "launchloom-bench-"));
  const [small, large] = [path.join(folder, "small.json"), path.join(folder, "large.json")];
  writeFileSync(small, syntheticDocument(RESOURCES));
  writeFileSync(large, syntheticDocument(RESOURCES * 10));
  // The first run may build the bundles.
  generate(small)();

  const documents = samples
    ? Object.entries(TARGETS).map(([name, target]) => ({ file: path.join(samples, "openapi", name), target }))
    : [{ file: large, target: undefined }];
  const figures = documents.flatMap(({ file, target }) => {
    const name = path.basename(file);
    const peer = () =>
      costOf((out) => [orval, "--input", file, "--output", path.join(out, "api.ts"), "--client", "react-query"]);
    const [ours, theirs] = compare(generate(file), peer);
    const both = FOR_BOTH_TARGETS.has(name) ? compare(generate(file, "both"), peer) : undefined;
    return [
      ratio(`${name}, time beside Orval's`, ours.seconds, theirs.seconds, "s", target),
      ratio(`${name}, CPU time beside Orval's`, ours.cpuSeconds, theirs.cpuSeconds, "s"),
      ratio(`${name}, peak memory beside Orval's`, ours.mebibytes, theirs.mebibytes, "MiB", 1),
      ...(both
        ? [
            ratio(`${name}, both targets' time beside Orval's`, both[0].seconds, both[1].seconds, "s", 1),
            ratio(`${name}, both targets' CPU time beside Orval's`, both[0].cpuSeconds, both[1].cpuSeconds, "s"),
          ]
        : []),
    ];
  });
  const [many, few] = compare(generate(large), generate(small));
  rmSync(folder, { recursive: true });
  return [
    ...figures,
    ratio(`time for ${RESOURCES * 50} operations beside ${RESOURCES * 5}`, many.seconds, few.seconds, "s", 12),
  ];
}
