import type { Overrides } from "../model/overrides";
import type { Page, Role, UiModel } from "../model/schema";
import type { Api } from "../reading/api";
import { asAction, type Finding } from "./finding";

const PAGE_TYPES: Partial<Record<Role, Page["type"][]>> = {
  list: ["list", "action"],
  read: ["detail", "edit", "action"],
  create: ["create"],
  update: ["edit"],
  delete: ["list", "detail", "action"],
};

/** Every operation is on a page, each CRUD role is on a page of its kind, and every page can be reached. */
export function checkCoverage(model: UiModel, api: Api, overrides: Overrides): Finding[] {
  const findings: Finding[] = [];
  const served = new Set<string>();
  for (const page of model.pages) {
    for (const { method, path, role } of page.operations) {
      if (role !== "lookup") served.add(`${method} ${path}`);
      if (PAGE_TYPES[role]?.includes(page.type) !== false) continue;
      const problem = `${method} ${path} has the role ${role} on a page of type ${page.type}.`;
      findings.push({
        check: "coverage",
        subject: page.pageId,
        problem,
        fix: `Move it to a ${PAGE_TYPES[role]?.[0]} page.`,
        amendment: asAction(`${method} ${path}`),
      });
    }
  }
  // What a hidden resource takes with it is absent from the model's operations too.
  const hidesResources = Object.values(overrides.resources).some(({ hidden }) => hidden);
  const modelled = new Set(model.operations.map(({ method, path }) => `${method} ${path}`));
  for (const { method, path } of api.endpoints) {
    const name = `${method} ${path}`;
    if (served.has(name) || overrides.operations[name]?.hidden || (hidesResources && !modelled.has(name))) continue;
    findings.push({
      check: "coverage",
      subject: name,
      problem: "No page serves it.",
      fix: 'Give it a role, or hide it, under "operations" in the overrides.',
      amendment: asAction(name),
    });
  }
  return [...findings, ...checkReach(model)];
}

function checkReach(model: UiModel): Finding[] {
  const pages = new Map(model.pages.map((page) => [page.pageId, page]));
  const resources = new Map(model.resources.map((resource) => [resource.id, resource]));
  const reached = new Set(model.navigation.flatMap(({ items }) => items.map(({ page }) => page)));
  for (const id of reached) {
    const page = pages.get(id);
    if (!page || !("actions" in page)) continue;
    const { create, edit } = resources.get(page.resource)?.pages ?? {};
    const own =
      page.type === "list"
        ? [page.rowPage, create]
        : page.type === "detail"
          ? [edit]
          : page.type === "finder"
            ? [page.target]
            : [];
    for (const next of [...page.actions, ...page.related, ...own]) if (next) reached.add(next);
  }
  return [
    ...[...reached]
      .filter((id) => !pages.has(id))
      .map((id): Finding => ({
        check: "coverage",
        subject: id,
        problem: "It is linked to, but there is no such page.",
        fix: "Add the page, or remove the link.",
      })),
    ...[...pages.keys()]
      .filter((id) => !reached.has(id))
      .map((id): Finding => ({
        check: "coverage",
        subject: id,
        problem: "No link leads to it.",
        fix: "Link it from the page above it or from the navigation.",
      })),
  ];
}
