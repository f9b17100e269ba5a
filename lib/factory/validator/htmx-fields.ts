import type { Column, Input, Page, UiModel } from "../model/schema";
import type { Finding } from "./finding";
import { type Handler, templateOf } from "./htmx-pages";
import { STRING, withoutStrings } from "./htmx-syntax";

/** Any other name is escaped in code, in ways that only a parser could undo. */
const PLAIN_NAME = /^[A-Za-z]\w*$/;
const DRAWN = /^ *\{\{ forms\.field\(\s*fields\.(\w+)/gm;
/** A field of the handler's own list, and not one nested in another. */
const DECLARED = /^ {8}[A-Z]\w+\(\s*"(\w+)"/gm;
const SHOWN = new RegExp(
  String.raw`^ *\{\{ (?:lists\.column|values\.field)\(\s*(?:${STRING}),\s*(?:\w+\.name\(\s*)?(?:pick\(\s*\w+,\s*\[?\s*"|\w+\.)([A-Za-z]\w*)(?=[.,)"[])`,
  "gm",
);

const namesIn = (text: string, pattern: RegExp) => new Set(Array.from(text.matchAll(pattern), ([, name = ""]) => name));

type Problems = [inTemplate: string[], inHandler: string[]];

function compare(found: Set<string>, wanted: string[], allowed = wanted): string[] {
  return [
    ...wanted
      .filter((name) => PLAIN_NAME.test(name) && !found.has(name))
      .map((name) => `The model's field ${name} is not on the page.`),
    ...[...found]
      .filter((name) => !allowed.includes(name))
      .map((name) => `It refers to ${name}, a field that the model does not give it.`),
  ];
}

function columnProblems(template: string, columns: Column[]): string[] {
  const names = columns.flatMap(({ path }) => path.slice(0, 1));
  // Where a path is dotted text, a name with other signs reads as the plain part that it begins with.
  return compare(namesIn(template, SHOWN), names, [...names, ...names.map((name) => /^\w*/.exec(name)?.[0] ?? "")]);
}

function inputProblems(template: string, source: string, inputs: Input[], kept: string[]): Problems {
  const names = inputs.flatMap((input) => (input.in === "payload" ? [] : [input.name]));
  const drawn = names.length < inputs.length ? [...names, "body"] : names;
  return [compare(namesIn(template, DRAWN), drawn), compare(namesIn(source, DECLARED), names, [...names, ...kept])];
}

function problemsOf(page: Page, template: string, source: string, model: UiModel): Problems {
  if ("form" in page) {
    const kept = page.type === "edit" ? page.keep.map(({ name }) => name) : [];
    return inputProblems(template, source, page.form.inputs, kept);
  }
  if (page.type === "detail") return [page.source ? columnProblems(template, page.fields) : [], []];
  // A finder's inputs are named as Python names the parameters, so the template is held against the handler.
  if (page.type === "finder") return [compare(namesIn(template, DRAWN), [...namesIn(source, DECLARED)]), []];
  if (page.type !== "list") return [[], []];
  const filters = model.resources.find(({ id }) => id === page.resource)?.listing?.filters ?? [];
  const declared = namesIn(source.slice(source.indexOf("\n    filters = ")).replace(/\n {4}return [^]*/, ""), DECLARED);
  const lookups = withoutStrings(template).match(/\b\w+(?=\.name\()/g) ?? [];
  return [
    columnProblems(template, page.columns),
    [
      ...compare(
        declared,
        filters.flatMap((filter) => (filter.in === "payload" ? [] : [filter.name])),
      ),
      ...lookups
        .filter((name) => !source.includes(`${name}=`))
        .map((name) => `It does not pass ${name} to its template.`),
    ],
  ];
}

/** A page's template and handler name only fields that the model has, and leave out none that it gives them. */
export function checkFields(files: Map<string, string>, handlers: Map<string, Handler>, model: UiModel): Finding[] {
  return model.pages.flatMap((page) => {
    const [template, handler] = [files.get(templateOf(page.pageId)), handlers.get(page.pageId)];
    if (template === undefined || !handler) return [];
    const [inTemplate, inHandler] = problemsOf(page, template, handler.source, model);
    const fix = `Generate the page ${page.pageId} again, or change its fields in the overrides.`;
    return [
      ...inTemplate.map((problem): Finding => ({ check: "fields", subject: templateOf(page.pageId), problem, fix })),
      ...inHandler.map((problem): Finding => ({ check: "fields", subject: handler.file, problem, fix })),
    ];
  });
}
