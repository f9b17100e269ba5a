import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./shell.mjs";

/** @typedef {"dependencies" | "client" | "preview" | "bundles" | "cards" | "app" | "chromium" | "python"} StepName */
/** @typedef {{after?: StepName[], inputs?: string[], output?: string, run(): Promise<unknown>}} Step */

const SOURCES = ["lib", "package.json", "package-lock.json", "bin/bootstrap"];
const PAGES = [...SOURCES, "app", "components"];

/** esbuild's helper process would otherwise stay for as long as the server runs. @param {Promise<unknown>} building */
const thenStopEsbuild = (building) => building.finally(async () => (await import("esbuild")).stop());

/** A step is skipped while its output exists and its inputs are as they were. @type {Record<StepName, Step>} */
const STEPS = {
  dependencies: {
    inputs: ["package-lock.json", "node_modules/.package-lock.json"],
    output: "node_modules",
    run: async () => (await import("./dependencies.mjs")).installDependencies(),
  },
  client: {
    inputs: ["prisma/schema"],
    output: "lib/platform/database/generated/client.ts",
    // Naming any file keeps Prisma from downloading a native engine, which generating does not use.
    run: async () =>
      (await import("./shell.mjs")).runTool("prisma", ["generate"], "quiet", {
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      }),
  },
  preview: {
    inputs: [
      "package-lock.json",
      "bin/bootstrap/build-preview.mjs",
      "templates/react/src",
      ...["model", "preview", "react", "targets"].map((folder) => `lib/factory/${folder}`),
    ],
    output: "dist/preview/libraries.js",
    run: async () => thenStopEsbuild((await import("./build-preview.mjs")).buildPreviewLibraries()),
  },
  bundles: {
    after: ["client", "preview"],
    inputs: SOURCES,
    output: "dist/cli.mjs",
    run: async () => thenStopEsbuild((await import("./build-bundles.mjs")).buildBundles()),
  },
  cards: {
    inputs: PAGES,
    output: "dist/cards",
    run: async () => thenStopEsbuild((await import("./build-cards.mjs")).buildCards(root)),
  },
  app: {
    after: ["client", "cards"],
    inputs: [...PAGES, "next.config.ts", "proxy.ts"],
    output: ".next/BUILD_ID",
    run: async () => (await import("./build-app.mjs")).buildApp(),
  },
  chromium: { run: async () => (await import("./chromium.mjs")).ensureChromium() },
  python: { run: async () => (await import("./python.mjs")).ensurePython() },
};

/** Changes when a file below is edited, added or removed. @param {string} file @returns {number} */
function fingerprint(file) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats || /\.test\.\w+$/.test(file)) return 0;
  if (!stats.isDirectory()) return (Math.floor(stats.ctimeMs) % 2 ** 32) + stats.size;
  return readdirSync(file).reduce((sum, name) => sum + fingerprint(`${file}/${name}`), 0);
}

/** @param {StepName} name */
export async function ensureBuilt(name) {
  const { after = [], inputs, output = "", run } = STEPS[name];
  for (const earlier of after) await ensureBuilt(earlier);
  if (!inputs) return void (await run());
  const stamp = path.join(root, "dist", ".state", name);
  const state = () => inputs.map((input) => fingerprint(path.join(root, input))).join();
  const isFresh = () =>
    existsSync(path.join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === state();
  if (isFresh()) return;
  const { withLock } = await import("./lock.mjs");
  await withLock(`${stamp}.lock`, async () => {
    if (isFresh()) return;
    // Taken first, so that an edit made during the build is not taken to be in it.
    const before = state();
    rmSync(stamp, { force: true });
    await run();
    writeFileSync(stamp, name === "dependencies" ? state() : before);
  });
}
