import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "esbuild";
import { root } from "./shell.mjs";

/** @param {string} folder */
function sourceIn(folder) {
  return readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => readFileSync(path.join(root, folder, file), "utf8"))
    .join("\n");
}

/**
 * Bundles the packages that a generated React app imports, with the API of sample records, for every preview to
 * embed. An installed Launchloom does not have those packages, and a run need not bundle them again.
 */
export async function buildPreviewLibraries() {
  const template = sourceIn("templates/react/src");
  const imports = [...template.matchAll(/^import (?:\{([^}]*)\}|\w+) from "([^."][^"]*)"/gm)];
  const named = (/** @type {string} */ from) =>
    imports.flatMap(([, names = "", name]) => (name === from ? (names.match(/(?<!type )\b(?!type\b)\w+/g) ?? []) : []));
  // The emitter names icons in strings. The whole set would double a preview's size.
  const icons = createRequire(import.meta.url)("lucide-react");
  const emitter = sourceIn("lib/factory/react") + sourceIn("lib/factory/targets");
  const emitted = (emitter.match(/(?<=")[A-Z]\w+(?=")/g) ?? []).filter((name) => name in icons);
  const packages = new Set(["react/jsx-runtime", ...imports.map(([, , name = ""]) => name)]);

  const lines = [...packages].map((name, index) => {
    if (name === "lucide-react" || name === "radix-ui") {
      const used = [...new Set([...named(name), ...(name === "lucide-react" ? emitted : [])])];
      return `import { ${used.map((each) => `${each} as ${each}${index}`)} } from "${name}";
        libraries["${name}"] = { ${used.map((each) => `${each}: ${each}${index}`)} };`;
    }
    return `import * as all${index} from "${name}"; libraries["${name}"] = { __esModule: true, ...all${index} };`;
  });
  const contents = `import { createSampleApi } from "./lib/factory/preview/samples/api";
    const libraries = (globalThis.previewLibraries = { "sample-api": { createSampleApi } });
    ${lines.join("\n")}`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
    write: false,
  });
  const file = path.join(root, "dist", "preview", "libraries.js");
  mkdirSync(path.dirname(file), { recursive: true });
  // Whole, since a run may read it meanwhile.
  writeFileSync(`${file}.partial`, outputFiles[0]?.text ?? "");
  renameSync(`${file}.partial`, file);
}
