import { readdirSync, readFileSync, renameSync, rmSync, statSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

const ENTRY_POINTS = {
  cli: "lib/surfaces/cli/main.ts",
  app: "lib/surfaces/launcher/app-process.ts",
  "factory-thread": "lib/factory/runs/thread.ts",
};

// Bundling these saves most of a command's start-up. The others are native, read their own files, or load rarely.
const BUNDLED = [
  "commander",
  "culori",
  "fflate",
  "htmlparser2",
  "js-yaml",
  "json5",
  "pluralize",
  "tailwindcss",
  "zod",
  "@orpc/server",
  "@orpc/client",
];

/** Zod's other languages are half of its size, and we use none. @type {import("esbuild").Plugin} */
const englishZod = {
  name: "english-zod",
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    })),
};

/** @type {import("esbuild").Plugin} */
const withoutOtherCommands = {
  name: "without-other-commands",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\/commands\// }, ({ path: name }) =>
      name === "./commands/generate" ? undefined : { external: true },
    ),
};

const DAY_MS = 24 * 60 * 60 * 1000;
const chunks = path.join(root, "dist", "chunks");
const currentList = path.join(root, "dist", ".state", "outputs.json");

/** Removes the chunks of earlier builds. A running worker may yet load one, so recent ones stay. @param {number} ageMs */
export function pruneBundles(ageMs) {
  const current = JSON.parse(readFileSync(currentList, "utf8"));
  for (const name of readdirSync(chunks)) {
    const file = path.join(chunks, name);
    if (!current.includes(name) && statSync(file).mtimeMs <= Date.now() - ageMs) rmSync(file);
  }
}

/** @param {import("esbuild").BuildOptions} options */
async function bundle({ plugins = [], ...options }) {
  const { dependencies } = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    target: "node22.12",
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    plugins: [englishZod, ...plugins],
    logLevel: "error",
    ...options,
    write: false,
  });
  return outputFiles;
}

const bundleModules = () =>
  bundle({
    entryPoints: ENTRY_POINTS,
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    chunkNames: "chunks/[name]-[hash]",
    splitting: true,
    format: "esm",
    // CommonJS packages inside an ES module bundle still call `require`.
    banner: { js: 'import { createRequire as __req } from "node:module"; const require = __req(import.meta.url);' },
  });

/** `generate` is over in about a second, much of which would go on loading. It gets one script, for `runWarm`. */
const bundleGenerate = () =>
  bundle({
    entryPoints: [ENTRY_POINTS.cli],
    outfile: "dist/generate.cjs",
    format: "cjs",
    supported: { "dynamic-import": false },
    plugins: [withoutOtherCommands],
  });

export async function buildBundles() {
  const outputFiles = (await Promise.all([bundleModules(), bundleGenerate()])).flat();
  mkdirSync(chunks, { recursive: true });
  // Chunks first, and each file whole, since a command may start while this runs.
  for (const { path: file, contents } of outputFiles.toSorted((a, b) => b.path.length - a.path.length)) {
    writeFileSync(`${file}.partial`, contents);
    renameSync(`${file}.partial`, file);
  }
  writeFileSync(currentList, JSON.stringify(outputFiles.map((file) => path.basename(file.path))));
  pruneBundles(DAY_MS);
}
