import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { compile, optimize } from "@tailwindcss/node";
import { Scanner } from "@tailwindcss/oxide";
import { build } from "esbuild";

/**
 * Writes each `ui://` card as one self-contained page, since a host lets a card load no script, style or font.
 * @param {string} root
 */
export async function buildCards(root) {
  const outFolder = path.join(root, "dist/cards");
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["components/cards/entries/*.ts"],
    outdir: outFolder,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: "es2024",
    legalComments: "none",
    define: { "process.env.NODE_ENV": '"production"' },
    logLevel: "error",
  });
  const components = Object.keys(metafile.inputs).filter((file) => file.startsWith("components/"));
  const style = await buildStyle(root, components);

  await mkdir(outFolder, { recursive: true });
  for (const { path: file, text: script } of outputFiles) {
    const name = path.basename(file, ".js");
    await writeFile(path.join(outFolder, `${name}.html`), page({ title: `Launchloom ${name}`, style, script }));
  }
}

/**
 * The dashboard's stylesheet, for the classes that `files` use. The host's font stands in for ours.
 * @param {string} root
 * @param {string[]} files
 */
async function buildStyle(root, files) {
  const base = path.join(root, "app");
  const source = (await readFile(path.join(base, "globals.css"), "utf8")).replace(/^@import "@fontsource.*$/gm, "");
  const compiler = await compile(source, { base, onDependency() {} });
  const contents = await Promise.all(files.map((file) => readFile(path.join(root, file), "utf8")));
  const classes = new Scanner({}).scanFiles(contents.map((content) => ({ content, extension: "tsx" })));
  return optimize(compiler.build(classes), { minify: true }).code;
}

/** @param {{title: string, style: string, script: string}} parts */
function page({ title, style, script }) {
  // esbuild escapes "</script", but "<!--" would also change how the HTML parser finds the script's end.
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${style}</style>
</head>
<body>
<main id="card"></main>
<script>${script.replaceAll("<!--", "\\x3C!--")}</script>
</body>
</html>
`;
}
