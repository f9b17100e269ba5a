import { execFile, spawn, type SpawnOptions, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { load } from "js-yaml";
import { findPython } from "../../bin/bootstrap/python.mjs";
import { type FactoryInput, runFactory } from "../../lib/factory/core";
import type { UiModel } from "../../lib/factory/model/schema";
import type { Target } from "../../lib/factory/schemas";
import { temporaryFolder } from "./folders";

const MODULES = path.resolve(import.meta.dirname, "../../node_modules");

/** Keeps Chromium on this machine, whatever images or links a mock's records name. */
export const LOOPBACK_ONLY = [
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
  "--no-proxy-server",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
];

export interface Service {
  /** With no closing slash. */
  url: string;
  stop(): Promise<void>;
}

export function writeFiles(folder: string, files: Iterable<[string, string | Uint8Array]>): void {
  for (const [name, content] of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

/** Runs the factory into a new folder. `project` is the React project in it. */
export async function generateApp(input: FactoryInput) {
  const { status, files, error, log } = await runFactory(input);
  if (status !== "success") throw new Error(`The run ended as ${status}: ${JSON.stringify(error)}`);
  const faults = log.stages.flatMap(({ errors }) => errors);
  // The Judge may have cured a fault by a second run, which would hide it from a test.
  if (faults.length > 0) throw new Error(`The run had to be repeated: ${faults.join("\n")}`);
  const folder = temporaryFolder();
  writeFiles(folder, files);
  const model: UiModel = JSON.parse(String(files.get("ui-model.json")));
  return { model, folder, project: path.join(folder, "react"), remove: () => rmSync(folder, { recursive: true }) };
}

async function runTool(project: string, tool: string, ...args: string[]): Promise<void> {
  // Vitest sets NODE_ENV, which would make Vite build React for development.
  const options = { cwd: project, env: { ...process.env, NODE_ENV: "production" as const }, maxBuffer: Infinity };
  await promisify(execFile)(process.execPath, [path.join(MODULES, tool), ...args], options).catch((error) => {
    throw new Error(`${tool} failed in ${project}:\n${error.stdout}${error.stderr}`.slice(0, 5000));
  });
}

/** Builds a generated project with our own node_modules, which has the same versions, in place of an install. */
export async function buildApp(project: string, { checkTypes = false } = {}): Promise<void> {
  symlinkSync(MODULES, path.join(project, "node_modules"), "junction");
  if (checkTypes) await runTool(project, "typescript/bin/tsc");
  await runTool(project, "vite/bin/vite.js", "build", "--logLevel", "warn");
}

/** The files under a project's src/ that oxfmt, which follows Prettier, would change. */
export function unformattedFiles(project: string): string[] {
  const args = [
    path.join(MODULES, "oxfmt/bin/oxfmt"),
    "--list-different",
    "-c",
    path.join(MODULES, "../.oxfmtrc.json"),
    ".",
  ];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    cwd: path.join(project, "src"),
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw new Error(`oxfmt failed: ${stderr}`);
  return stdout.split("\n").filter(Boolean);
}

/** Starts a program, and waits until it prints an address that matches `ready`. */
export async function startService(
  command: [program: string, ...args: string[]],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<Service> {
  const child = spawn(command[0], command.slice(1), options);
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    function read(chunk: Buffer) {
      output = output.slice(-4000) + chunk;
      const address = ready.exec(output)?.[1];
      if (address) resolve(address);
    }
    child.stdout?.on("data", read);
    child.stderr?.on("data", read);
    exited.then(() => reject(new Error(`${command.join(" ")} did not start:\n${output}`)), reject);
  });
  return {
    url,
    async stop() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

function environmentFor(apiBaseUrl: string) {
  if (!/^http:\/\/(127\.0\.0\.1|localhost):/.test(apiBaseUrl)) throw new Error(`${apiBaseUrl} is not on loopback.`);
  return { ...process.env, API_BASE_URL: apiBaseUrl, HOST: "127.0.0.1", PORT: "0" };
}

/** Serves a built React project with its own production server. */
export function serveApp(project: string, apiBaseUrl: string): Promise<Service> {
  const env = environmentFor(apiBaseUrl);
  return startService([process.execPath, "server/main.js"], /Serving (\S+)\/\n/, { cwd: project, env });
}

export const TARGETS: Target[] = ["react", "htmx"];

let python: string | undefined;

/** Builds one of a run's apps if it needs that, and serves it as its README says. */
export async function launch(
  target: Target,
  { folder, model }: { folder: string; model: UiModel },
  apiBaseUrl: string,
): Promise<Service> {
  const project = path.join(folder, target);
  if (target === "react") return buildApp(project).then(() => serveApp(project, apiBaseUrl));
  python ??= findPython();
  if (!python) throw new Error("No Python has FastAPI and Jinja2. `npm test` installs one.");
  const args = ["-m", "uvicorn", "main:app", "--port", "0", "--no-access-log"];
  const options = { cwd: project, env: environmentFor(apiBaseUrl) };
  const { url, stop } = await startService([python, ...args], /running on (http:\/\/[\d.:]+)\s/, options);
  return { url: url + model.app.baseRoute.replace(/\/$/, ""), stop };
}

type Json = Record<string, unknown>;

function resolves(document: Json, reference: string): boolean {
  const keys = reference
    .slice(2)
    .split("/")
    .map((key) => decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~"));
  return (
    reference.startsWith("#/") &&
    keys.reduce<unknown>((at, key) => (at as Json | undefined)?.[key], document) !== undefined
  );
}

/**
 * Mocks a document with Prism. Prism would call the document's callbacks and fetch its outside references, and
 * stops at a broken one, so it gets a copy without those. `paths` narrows the copy, which shortens the start.
 */
export async function startPrism(text: string, paths?: Set<string>): Promise<Service> {
  const document = (/^\s*\{/.test(text) ? JSON.parse(text) : load(text)) as Json & { paths: Json };
  const kept = Object.entries(document.paths).filter(([name]) => paths?.has(name) ?? true);
  // Swagger leaves the default media type open, and Prism would accept none.
  const defaults = "swagger" in document && { consumes: ["application/json"] };
  const copy = JSON.stringify(
    { ...defaults, ...document, webhooks: undefined, paths: Object.fromEntries(kept) },
    function (key, value) {
      if (key === "callbacks" && "responses" in this) return undefined;
      return key === "$ref" && typeof value === "string" && !resolves(document, value) ? undefined : value;
    },
  );
  const folder = temporaryFolder();
  writeFiles(folder, [["openapi.json", copy]]);
  const prism = [path.join(MODULES, "@stoplight/prism-cli/dist/index.js"), "mock", "openapi.json"];
  const options = ["--host", "127.0.0.1", "--port", "0", "--no-multiprocess"];
  const ready = /listening on (http:\/\/[\d.:]+)\s/;
  const { url, stop } = await startService([process.execPath, ...prism, ...options], ready, { cwd: folder });
  // Prism watches its document, and stops serving when that goes.
  return { url, stop: () => stop().finally(() => rmSync(folder, { recursive: true })) };
}
