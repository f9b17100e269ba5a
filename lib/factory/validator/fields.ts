import type { Page, UiModel, ValueType } from "../model/schema";
import type { Finding } from "./finding";

/** Any other name is escaped in code, in ways that only a parser could undo. */
const PLAIN_NAME = /^[A-Za-z_]\w*$/;
const INPUT_IN_CODE = /^ *<\w+Field\s+name="(\w+)"/gm;
const COLUMN_IN_CODE = /(?:^ *|", )value: \((\w+)\) =>\s+\1\??\.([A-Za-z_]\w*)(?=\??\.|,$| \},?$|, \w+: )/gm;

/** As a whole word, and not as an attribute: every form has `name=`, and `id` is within `grid`. */
function mentions(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1))
    if (!/\w/.test(text.charAt(at - 1)) && !/[\w=]/.test(text.charAt(at + name.length))) return true;
  return false;
}

/** The names of the fields in `roots`, at any depth. */
function namesWithin(types: UiModel["types"], roots: ValueType[]): Set<string> {
  const names = new Set<string>();
  const pending = new Set(roots);
  for (const type of pending) {
    if (type.kind === "ref") pending.add(types[type.name] ?? type);
    else if (type.kind === "array") pending.add(type.items);
    else if (type.kind === "map") pending.add(type.values);
    else if (type.kind === "union") for (const variant of type.variants) pending.add(variant.type);
    else if (type.kind === "object") {
      for (const field of type.fields) {
        names.add(field.name);
        pending.add(field.type);
      }
    }
  }
  return names;
}

/** A page's code names only fields that the model has, and leaves out none that the model gives it. */
export function checkFields(files: Map<string, string>, { pages, types }: UiModel): Finding[] {
  const findings: Finding[] = [];
  const byId = new Map(pages.map((page) => [page.pageId, page]));
  const shownOn = (page: Page | undefined) =>
    (page?.type === "list" ? page.columns : page?.type === "detail" ? page.fields : []).flatMap(({ path }) =>
      path.slice(0, 1),
    );

  for (const page of pages) {
    const subject = `src/pages/${page.pageId}.tsx`;
    const text = files.get(subject);
    if (text === undefined) continue;
    const inputs = "form" in page ? page.form.inputs : [];
    const own = [...inputs.filter((input) => input.in !== "payload").map(({ name }) => name), ...shownOn(page)];
    for (const name of own.filter((each) => PLAIN_NAME.test(each) && !mentions(text, each))) {
      findings.push({
        check: "fields",
        subject,
        problem: `The model's field ${name} is not on the page.`,
        fix: "Generate the page again.",
      });
    }

    const embedded = page.type === "detail" ? page.related.flatMap((id) => shownOn(byId.get(id))) : [];
    const known = new Set([...own, ...embedded, ...inputs.map(({ name }) => name)]);
    const used =
      "form" in page
        ? [...text.matchAll(INPUT_IN_CODE)].map((match) => match[1])
        : [...text.matchAll(COLUMN_IN_CODE)].map((match) => match[2]);
    const others = used.filter((name) => !known.has(name ?? ""));
    const nested =
      others.length > 0
        ? namesWithin(
            types,
            inputs.map(({ type }) => type),
          )
        : known;
    for (const name of others.filter((each) => !nested.has(each ?? ""))) {
      findings.push({
        check: "fields",
        subject,
        problem: `It refers to ${name}, a field that the model does not give it.`,
        fix: "Remove it, or add it to the model.",
      });
    }
  }
  return findings;
}
