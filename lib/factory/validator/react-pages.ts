import { posix } from "node:path";
import type { UiModel } from "../model/schema";
import { cached } from "../model/words";
import type { Finding } from "./finding";

const ROUTES_FILE = "src/routes.ts";
const IMPORT = /^(?:import|export|\})[^"\n]*?(?:from |import )"((?:\.|@\/)[^"]*)";$/gm;
const ENDINGS = ["", ".ts", ".tsx", "/index.ts"];

const fileOf = (pageId: string) => `src/pages/${pageId}.tsx`;

/** Every page of the model has its file, and every import leads to a file. */
export function checkFiles(files: Map<string, string>, { pages }: UiModel): Finding[] {
  const findings: Finding[] = pages
    .filter(({ pageId }) => !files.has(fileOf(pageId)))
    .map(({ pageId }) => ({
      check: "files",
      subject: fileOf(pageId),
      problem: `The page ${pageId} has no file.`,
      fix: "Generate the page again.",
    }));
  // The pages share one folder and most of their imports.
  const exists = cached((unresolved) => ENDINGS.some((ending) => files.has(posix.normalize(unresolved) + ending)));
  for (const [path, text] of files) {
    if (!/^src\/.*\.tsx?$/.test(path)) continue;
    const folder = posix.dirname(path);
    for (const [, specifier = ""] of text.matchAll(IMPORT)) {
      if (exists(specifier.startsWith("@/") ? `src/${specifier.slice(2)}` : `${folder}/${specifier}`)) continue;
      findings.push({
        check: "files",
        subject: path,
        problem: `It imports ${specifier}, which does not exist.`,
        fix: "Generate that file, or remove the import.",
      });
    }
  }
  return findings;
}

/** The router has each page at the model's route, and no other. */
export function checkRouteTable(files: Map<string, string>, { pages }: UiModel): Finding[] {
  const entries = (files.get(ROUTES_FILE) ?? "").matchAll(
    /\bpath: "([^"]*)",(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^"'])*?import\("[^"]*\/pages\/([^"]+)"\)/g,
  );
  const routed = new Map([...entries].map(([, route, pageId = ""]) => [pageId, route]));
  const findings: Finding[] = [];
  for (const { pageId, route } of pages) {
    const found = routed.get(pageId);
    routed.delete(pageId);
    if (found !== route)
      findings.push({
        check: "routes",
        subject: ROUTES_FILE,
        problem: `${pageId} is ${found ? `at ${found}` : "not routed"}.`,
        fix: `Route it at ${route}.`,
      });
  }
  for (const pageId of routed.keys())
    findings.push({
      check: "routes",
      subject: ROUTES_FILE,
      problem: `${pageId} is routed but is not in the model.`,
      fix: "Remove the route.",
    });
  return findings;
}
