import type { UiModel } from "../model/schema";
import type { Finding } from "./finding";

const WELL_FORMED = /^(\/([a-z0-9-]+|:[A-Za-z][A-Za-z0-9]*))+$/;

export const parametersOf = (route: string): string[] =>
  route.split("/").flatMap((part) => (part.startsWith(":") ? [part.slice(1)] : []));

/** Routes are well formed and distinct, and a link never leads to a page that needs more than its source has. */
export function checkRoutes({ pages, navigation }: UiModel): Finding[] {
  const findings: Finding[] = [];
  const report = (subject: string, problem: string, fix: string) =>
    findings.push({ check: "routes", subject, problem, fix });
  const routes = new Map<string, string>();
  const owners = new Map<string, string>();
  for (const { pageId, route } of pages) {
    const names = parametersOf(route);
    const pattern = route.replace(/:[^/]+/g, ":");
    if (routes.has(pageId)) report(pageId, "Two pages have this id.", "Rename one.");
    if (!WELL_FORMED.test(route))
      report(pageId, `The route ${route} is malformed.`, "Use lower-case words, and :name for a whole segment.");
    if (new Set(names).size < names.length)
      report(pageId, `The route ${route} repeats a parameter.`, "Give each its own name.");
    if (owners.has(pattern))
      report(pageId, `The route ${route} conflicts with that of ${owners.get(pattern)}.`, "Add a word to one of them.");
    owners.set(pattern, pageId);
    routes.set(pageId, route);
  }

  const checkLink = (from: string, available: string[], to: string) => {
    const missing = parametersOf(routes.get(to) ?? "").find((name) => !available.includes(name));
    if (missing)
      report(
        from,
        `It links to ${to}, but has no :${missing} to give it.`,
        "Link through a page that asks for the parameter.",
      );
  };
  for (const page of pages) {
    const own = parametersOf(page.route);
    for (const target of [page.parent ?? [], "actions" in page ? [...page.actions, ...page.related] : []].flat())
      checkLink(page.pageId, own, target);
    if (page.type === "finder") checkLink(page.pageId, [...own, ...page.inputs.map(({ name }) => name)], page.target);
  }
  for (const { page } of navigation.flatMap(({ items }) => items)) checkLink("navigation", [], page);
  return findings;
}
