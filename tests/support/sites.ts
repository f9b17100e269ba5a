import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { serveOnLoopback, type LoopbackServer } from "./loopback";

export interface Site {
  package: string;
  version: string;
  entry_html: string;
  primary: string;
  body_font: string;
  heading_font: string;
}

export const CACHE = path.resolve(import.meta.dirname, "../../node_modules/.cache");
/** Pages of our own, each styled by the CSS framework whose package it is listed with. */
const OWN_PAGES = path.resolve(import.meta.dirname, "../evals/fixtures/sites");
export const OTHER_SITES = path.join(OWN_PAGES, "sites.tsv");
const MEDIA_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
};

export function readSites(file: string): Site[] {
  const [head = [], ...rows] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])) as unknown as Site);
}

/** The files of an npm package, fetched once. None of its code runs outside the browser. */
function unpackPackage(name: string, version: string): string {
  const cache = path.join(CACHE, "sites");
  const folder = path.join(cache, `${name.replace("@", "").replace("/", "-")}-${version}`);
  if (existsSync(path.join(folder, "package.json"))) return folder;
  mkdirSync(folder, { recursive: true });
  execFileSync("npm", ["pack", "--ignore-scripts", `${name}@${version}`], { cwd: cache, stdio: "pipe" });
  execFileSync("tar", ["xzf", `${folder}.tgz`, "-C", folder, "--strip-components=1"]);
  rmSync(`${folder}.tgz`);
  return folder;
}

/** Gives every CSS variable a name that says nothing, leaving the page looking the same. */
function withRenamedVariables(text: string): string {
  return text.replace(
    /(?<![\w<!-])--([a-z][\w-]*)(?=\s*[:,)'"`])/gi,
    (_, name) => `--v${Buffer.from(name).toString("hex")}`,
  );
}

export async function serveSite(site: Site, renameVariables = false): Promise<LoopbackServer & { page: string }> {
  const folder = unpackPackage(site.package, site.version);
  const server = await serveOnLoopback((request, response) => {
    const name = decodeURIComponent(new URL(request.url ?? "", "http://site").pathname);
    // A built site expects its own folder to be the root.
    const file = [folder, path.join(folder, "dist"), OWN_PAGES]
      .map((root) => path.join(root, path.normalize(name)))
      .find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
    if (!file) return void response.writeHead(404).end();
    const bytes = readFileSync(file);
    response.writeHead(200, { "content-type": MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream" });
    // Our Tailwind pages are compiled in the browser, from variables whose names are the source code.
    const isBuilt = /\.(?:css|html)$/.test(file) && !file.startsWith(OWN_PAGES);
    response.end(renameVariables && isBuilt ? withRenamedVariables(bytes.toString()) : bytes);
  });
  return { ...server, page: `${server.url}/${site.entry_html}` };
}
