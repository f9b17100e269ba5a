import type { Code } from "../../code/print";
import { fieldsOf, typeAt } from "../../model/resolve";
import type { ActionPage, CreatePage, EditPage, FinderPage, Form, ValueType } from "../../model/schema";
import { isEager, isInBody, mayChangeKey, roundTripFields, savedKeys, sourceOf } from "../../targets/pages";
import { keepOthers } from "../fields";
import { wrap } from "../jinja";
import { callCode, type Params } from "../requests";
import { dict, type Keywords, pair, pathIfAny, pathOf, text } from "../syntax";
import { declare, drawFields, inputFields } from "./inputs";
import { allTiles } from "./links";
import type { PageCode, PageParts } from "./page-code";

/** The statements that declare a form's fields and hand them to a view. */
function handle(code: PageCode, view: string, form: Form, fields: Code[], keywords: Keywords): Code[] {
  const [statements, value] = declare("fields", fields);
  const request = callCode(code.module, form.call, code.params, form.inputs.some(isInBody));
  const wrapper = pathIfAny(code.project.operation(form.call.operation).body?.wrapper);
  return [...statements, code.view(view, [value, request], { wrapper, ...keywords })];
}

function draw(code: PageCode, macro: string, { inputs, submitLabel }: Form, keywords: Keywords = {}): Code[] {
  return [wrap(code.macro("forms", macro), ["form", text(submitLabel)], keywords, drawFields(code, inputs))];
}

/** The saved record's page, by the keys in the response. */
function opens(code: PageCode, form: Form): Code | undefined {
  const { project, resource } = code;
  const keys = savedKeys(project.types, resource, form, project.operation(form.call.operation));
  if (!keys || !code.reaches(resource.pages.detail, keys)) return undefined;
  return pair(
    text(resource.pages.detail),
    dict(keys.map(({ param, path }) => [project.paramName(param), pathOf(path)])),
  );
}

export function createPage(code: PageCode, { form }: CreatePage): PageParts {
  return {
    statements: handle(code, "save", form, inputFields(code, form.inputs), { opens: opens(code, form) }),
    content: draw(code, "save", form),
  };
}

/** What goes back unseen when the whole record is sent. */
function keptFields({ module, project }: PageCode, { keep, form }: EditPage, record: ValueType): Code[] {
  const kept = keep.map(({ name, initial }) =>
    module.call("Keep", [text(name)], { source: (initial.length !== 1 || initial[0] !== name) && pathOf(initial) }),
  );
  const sent = roundTripFields(project.types, form, project.operation(form.call.operation), record);
  return sent ? [...kept, keepOthers(module, sent)] : kept;
}

export function editPage(code: PageCode, page: EditPage): PageParts {
  const { form, source, replace } = page;
  const { types, operation } = code.project;
  const result = source && operation(source.call.operation).result?.type;
  const recordType =
    source && (typeAt(types, result, [...source.recordPath, ...(source.findInList ? ["0"] : [])]) ?? source.recordType);
  const recordFields = fieldsOf(types, recordType);
  const fields = inputFields(code, form.inputs, {
    keepsOthers: !!source,
    keywordsOf(input) {
      const path = source && sourceOf(input, recordFields);
      return { source: path === null ? "None" : path && pathOf(path) };
    },
  });
  if (recordType && (page.sends === "everything" || replace)) fields.push(...keptFields(code, page, recordType));
  const statements = handle(code, "save", form, fields, {
    record: source && code.record(source),
    changes_only: page.sends === "changes",
    replace: replace && callCode(code.module, replace, code.params, form.inputs.some(isInBody)),
    opens: mayChangeKey(code.resource, form) && opens(code, form),
  });
  return { statements, content: draw(code, "save", form, { replace: !!replace }) };
}

export function actionPage(code: PageCode, page: ActionPage): PageParts {
  const { form, effect } = page;
  const statements = handle(code, "run", form, inputFields(code, form.inputs), {
    result: pathIfAny(form.resultPath),
    at_once: isEager(page, code.project.operation(form.call.operation)),
    ask_first: effect === "destroy",
  });
  return { statements, content: draw(code, "action", form, { effect: effect !== "write" && text(effect) }) };
}

export function finderPage(code: PageCode, page: FinderPage): PageParts {
  const { module, project } = code;
  const inputs = page.inputs.map((input) => ({ ...input, in: "path" as const, name: project.paramName(input.name) }));
  const params: Params = (name) =>
    page.inputs.some((input) => input.name === name)
      ? module.call("entered", ["page", text(project.paramName(name))])
      : code.params(name);
  const keywordsOf = ({ name }: { name: string }) => ({ source: text(name) });
  const [statements, fields] = declare("fields", inputFields(code, inputs, { params, keywordsOf }));
  return {
    statements: [...statements, code.view("find", [fields], { opens: text(page.target) })],
    content: [
      wrap(code.macro("forms", "finder"), ["form"], {}, drawFields(code, inputs)),
      ...allTiles(code, page, true),
    ],
  };
}
