import type { Operation, Page, UiModel, ValueType } from "../model/schema";
import { nameOf } from "../reading/api";
import type { Difference } from "../schemas";

/** What can be said of one thing, by the name of each part: `{"field height": "integer, required"}`. */
type Facts = Map<string, string>;

function describeType(type: ValueType): string {
  switch (type.kind) {
    case "ref":
      return type.name;
    case "array":
      return `list of ${describeType(type.items)}`;
    case "map":
      return `map of ${describeType(type.values)}`;
    case "enum":
      return `one of ${type.options.map(({ value }) => value).join(", ")}`;
    case "union":
      return type.variants.map((variant) => describeType(variant.type)).join(" or ");
    case "object":
      return `{${type.fields.map((field) => `${field.name}: ${describeType(field.type)}`).join(", ")}}`;
    case "string":
    case "number": {
      const { kind, ...rest } = type;
      const rules = Object.entries(rest).flatMap(([rule, value]) =>
        /^(string|number)$/.test(typeof value) ? `${rule} ${value}` : [],
      );
      return `${"integer" in type && type.integer ? "integer" : kind}${rules.length > 0 ? ` (${rules.join(", ")})` : ""}`;
    }
    default:
      return type.kind;
  }
}

const describeValue = ({ type, required }: { type: ValueType; required?: boolean }) =>
  describeType(type) + (required ? ", required" : "");

function factsOfOperation({ parameters, body, result, deprecated, security }: Operation): Facts {
  const facts: Facts = new Map(
    parameters.map((parameter) => [`${parameter.in} parameter ${parameter.name}`, describeValue(parameter)]),
  );
  if (body) facts.set("body", describeValue(body));
  if (result) facts.set("response", describeType(result.type));
  if (deprecated) facts.set("status", "deprecated");
  if (security.length > 0) facts.set("sign-in", security.map((schemes) => schemes.join(" and ")).join(" or "));
  return facts;
}

function factsOfType(type: ValueType): Facts {
  if (type.kind !== "object") return new Map([["shape", describeType(type)]]);
  return new Map(type.fields.map((field) => [`field ${field.name}`, describeValue(field)]));
}

function factsOfPage(page: Page): Facts {
  const facts: Facts = new Map(Object.entries({ title: page.title, route: page.route, layout: page.layout }));
  const parts =
    page.type === "list" ? page.columns : page.type === "detail" ? page.fields : "form" in page ? page.form.inputs : [];
  for (const { name, label } of parts) facts.set(`${page.type === "list" ? "column" : "field"} ${name}`, label);
  return facts;
}

function detailsOf(before: Facts, after: Facts): string[] {
  const removed = [...before.keys()].filter((part) => !after.has(part)).map((part) => `removed ${part}`);
  const others = [...after].flatMap(([part, now]) => {
    const was = before.get(part);
    return was === now ? [] : was === undefined ? `added ${part}: ${now}` : `${part}: was ${was}, is now ${now}`;
  });
  return [...others, ...removed];
}

function differences(before: Map<string, Facts>, after: Map<string, Facts>): Difference[] {
  const removed = [...before.keys()].filter((subject) => !after.has(subject));
  return [
    ...[...after].flatMap(([subject, facts]): Difference[] => {
      const was = before.get(subject);
      if (!was) return [{ change: "added", subject, details: [] }];
      const details = detailsOf(was, facts);
      return details.length > 0 ? [{ change: "changed", subject, details }] : [];
    }),
    ...removed.map((subject): Difference => ({ change: "removed", subject, details: [] })),
  ];
}

const apiOf = ({ operations, types }: UiModel) =>
  new Map([
    ...operations.map((operation) => [nameOf(operation), factsOfOperation(operation)] as const),
    ...Object.entries(types).map(([name, type]) => [`type ${name}`, factsOfType(type)] as const),
  ]);

const pagesOf = ({ pages }: UiModel) => new Map(pages.map((page) => [page.pageId, factsOfPage(page)]));

/** `unchanged` names operations that are in both documents, though overrides may hide them from one of the apps. */
export function compareModels(
  before: UiModel,
  after: UiModel,
  unchanged: ReadonlySet<string>,
): { api: Difference[]; pages: Difference[] } {
  const api = differences(apiOf(before), apiOf(after));
  return {
    api: api.filter(({ change, subject }) => change === "changed" || !unchanged.has(subject)),
    pages: differences(pagesOf(before), pagesOf(after)),
  };
}
