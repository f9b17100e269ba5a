import { type Code, print } from "../../code/print";
import type { Page, RecordSource, Relation, Resource } from "../../model/schema";
import { descriptionOf, paramsIn } from "../../targets/pages";
import type { Project } from "../app";
import { access, block, jinjaCall } from "../jinja";
import type { Module } from "../module";
import { RESERVED, snakeCase } from "../names";
import { callCode, collectionCode, type Params } from "../requests";
import { call, define, type Keywords, list, pair, pathIfAny, pathOf, python, text } from "../syntax";

const LONGEST_VARIABLE = 16;
const MACROS = { ui: "components", forms: "forms", lists: "lists", values: "values" };

export interface PageParts {
  /** The body of its handler. */
  statements: Code[];
  /** The template's buttons beside the title. */
  actions?: Code[];
  content: Code[];
}

/** Builds one page: a handler in its resource's module, and a template. */
export class PageCode {
  readonly project: Project;
  readonly resource: Resource;
  private readonly own: string[];
  private readonly macros = new Set<string>();

  constructor(
    readonly module: Module,
    readonly page: Page,
  ) {
    this.project = module.project;
    this.resource = this.project.resource(page.resource);
    this.own = paramsIn(page.route);
    module.subject = this.resource.singular;
  }

  readonly params: Params = (name) => (this.own.includes(name) ? this.project.paramName(name) : undefined);

  /** The template's variable for one record, named after the resource where that name is free. */
  get rowVariable(): string {
    const { singular } = this.resource;
    const name = snakeCase(singular, "row");
    return /^[ -~]+$/.test(singular) && !RESERVED.has(name) && name.length <= LONGEST_VARIABLE ? name : "row";
  }

  macro(file: keyof typeof MACROS, name: string): string {
    this.macros.add(file);
    return `${file}.${name}`;
  }

  view(name: string, args: Code[], keywords?: Keywords): Code {
    return ["return ", call(`${this.module.use("views")}.${name}`, ["page", ...args], keywords)];
  }

  /** Whether this page's parameters, with `keys`, fill the route of another. */
  reaches(pageId: string | undefined, keys: Resource["keys"] = []): pageId is string {
    const isKnown = (name: string) => this.own.includes(name) || keys.some(({ param }) => param === name);
    return pageId !== undefined && paramsIn(this.project.page(pageId).route).every(isKnown);
  }

  /** In the template: the address of a page, with `keys` read from `record`. Undefined if it cannot be reached. */
  url(pageId: string | undefined, keys: Resource["keys"] = [], record = ""): Code | undefined {
    if (!this.reaches(pageId, keys)) return undefined;
    const wanted = paramsIn(this.project.page(pageId).route);
    const given = keys.filter(({ param }) => wanted.includes(param));
    const keywords = given.map(({ param, path }) => [this.project.paramName(param), access(record, path)]);
    return jinjaCall("url", [text(pageId)], Object.fromEntries(keywords));
  }

  record({ call: request, recordPath, findInList }: RecordSource): Code {
    const tests = this.resource.keys.map(({ param, path }) => pair(pathOf(path), this.params(param) ?? '""'));
    return this.module.call("Record", [callCode(this.module, request, this.params)], {
      at: pathIfAny(recordPath),
      where: findInList && list(tests),
    });
  }

  /** Whether a relation's value is a plain key, rather than a whole record. */
  isByKey({ resource, valuePath }: Relation): boolean {
    const { listing } = this.project.resource(resource);
    const row = listing?.itemType;
    return valuePath.length > 0 || row?.kind === "string" || row?.kind === "number";
  }

  /** The records that a relation leads to; undefined if this page cannot load them. */
  choices(relation: Relation, params = this.params): Code | undefined {
    const collection = collectionCode(this.module, this.project.resource(relation.resource), params);
    const by = this.isByKey(relation) && pathOf(relation.valuePath);
    return collection && this.module.call("Choices", ["page", collection], { by });
  }

  handler({ statements }: PageParts): string {
    const { project, module, page } = this;
    const route = page.route.replace(/(?<=\/):(\w+)/g, (_, name: string) => `{${project.paramName(name)}}`);
    const decorator = call("@router.page", [text(route), text(page.pageId), text(page.title)], {
      parent: page.parent && text(page.parent),
    });
    const parameters = [`page: ${module.use("Page")}`, ...this.own.map((name) => `${project.paramName(name)}: str`)];
    const definition = define(project.handlerName(page.pageId), parameters, module.use("Response"), statements);
    return `${python(decorator)}\n${python(definition)}`;
  }

  template({ actions = [], content }: PageParts): string {
    const description = descriptionOf(this.page);
    const isForm = "form" in this.page || this.page.type === "finder";
    const head = [
      `{% extends "layouts/${isForm ? "form" : "page"}.html" %}`,
      ...Object.entries(MACROS).flatMap(([name, file]) =>
        this.macros.has(name) ? `{% import "macros/${file}.html" as ${name} with context %}` : [],
      ),
      ...(description ? [print(["{% set description = ", text(description), " %}"])] : []),
    ];
    return `${[head.join("\n"), ...block("actions", actions), ...block("content", content)].join("\n\n")}\n`;
  }
}
