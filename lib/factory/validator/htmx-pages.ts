import type { UiModel } from "../model/schema";
import type { Finding } from "./finding";
import { STRING, withoutStrings } from "./htmx-syntax";

export interface Handler {
  file: string;
  route: string;
  /** From its decorator to the next one. */
  source: string;
}

const DECORATOR = /^@router\.page\(\s*"([^"]*)",\s*"([^"]*)"/gm;
const TEMPLATE_USE = /^ *\{% (?:extends|import|include) "([^"]*)"/gm;
const PYTHON_IMPORT = /^(?:from|import) ((?:api|forms|kit|options|routes|config)\b[\w.]*)/gm;
/** A string is matched too, and passed over, so that what it says is not taken for a link. */
const LINK = new RegExp(String.raw`\burl\(\s*"([^"]*)"|${STRING}`, "g");

export const templateOf = (pageId: string): string => `templates/pages/${pageId}.html`;

/** The pages that routes/ declares, by id. */
export function readHandlers(files: Map<string, string>): Map<string, Handler> {
  const handlers = new Map<string, Handler>();
  for (const [file, text] of files) {
    if (!file.startsWith("routes/")) continue;
    const found = [...text.matchAll(DECORATOR)];
    for (const [at, { 1: route = "", 2: pageId = "", index }] of found.entries())
      handlers.set(pageId, { file, route, source: text.slice(index, found[at + 1]?.index) });
  }
  return handlers;
}

function missingIn(files: Map<string, string>, path: string, text: string): string[] {
  if (path.endsWith(".html"))
    return [...text.matchAll(TEMPLATE_USE)].map((use) => `templates/${use[1]}`).filter((name) => !files.has(name));
  if (!path.endsWith(".py")) return [];
  const modules = [...text.matchAll(PYTHON_IMPORT)]
    .map(([, module = ""]) => module.replaceAll(".", "/"))
    .filter((module) => !files.has(`${module}.py`) && !files.has(`${module}/__init__.py`));
  if (modules.length > 0 || !path.startsWith("routes/")) return modules.map((module) => `${module}.py`);
  const members = new Set(withoutStrings(text).match(/\b(?:api\.\w+|forms|options)\.\w+/g));
  return [...members].filter((member) => {
    const dot = member.lastIndexOf(".");
    const [module, name] = [files.get(`${member.slice(0, dot).replace(".", "/")}.py`), member.slice(dot + 1)];
    return !module?.includes(member.startsWith("forms.") ? `\ndef ${name}(` : `\n${name} = `);
  });
}

/** Every page of the model has its template, and all that a file imports, extends or calls exists. */
export function checkFiles(files: Map<string, string>, { pages }: UiModel): Finding[] {
  const findings: Finding[] = pages
    .filter(({ pageId }) => !files.has(templateOf(pageId)))
    .map(({ pageId }) => ({
      check: "files",
      subject: templateOf(pageId),
      problem: `The page ${pageId} has no template.`,
      fix: "Generate the page again.",
    }));
  for (const [path, text] of files) {
    for (const name of missingIn(files, path, text)) {
      const fix = "Generate that too, or remove its use.";
      findings.push({ check: "files", subject: path, problem: `It uses ${name}, which does not exist.`, fix });
    }
  }
  return findings;
}

/** Python spells `:petId` as `{pet_id}`, with a number or `_` after it where that name is taken. */
function isSameRoute(served: string, route: string): boolean {
  const stem = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");
  const [ours, theirs] = [served.split("/"), route.split("/")];
  const isSame = (segment: string, at: number) =>
    segment.startsWith(":")
      ? /^\{\w+\}$/.test(ours[at] ?? "") && stem(segment).startsWith(stem(ours[at] ?? ""))
      : segment === ours[at];
  return ours.length === theirs.length && theirs.every(isSame);
}

/** Each page is served at the model's route, no other is, and every link leads to one. */
export function checkRoutes(files: Map<string, string>, handlers: Map<string, Handler>, { pages }: UiModel): Finding[] {
  const findings: Finding[] = [];
  const report = (subject: string, problem: string, fix: string) =>
    findings.push({ check: "routes", subject, problem, fix });
  const pageIds = new Set(pages.map(({ pageId }) => pageId));
  for (const { pageId, route } of pages) {
    const handler = handlers.get(pageId);
    if (!handler) report("routes/__init__.py", `${pageId} has no handler.`, `Serve it at ${route}.`);
    else if (!isSameRoute(handler.route, route))
      report(handler.file, `${pageId} is at ${handler.route}.`, `Serve it at ${route}.`);
    for (const [, target] of (files.get(templateOf(pageId)) ?? "").matchAll(LINK)) {
      if (target !== undefined && !pageIds.has(target))
        report(templateOf(pageId), `It links to ${target}, which is not in the model.`, "Link to a page that is.");
    }
  }
  for (const [pageId, { file }] of handlers)
    if (!pageIds.has(pageId)) report(file, `${pageId} is served but is not in the model.`, "Remove the handler.");
  return findings;
}
