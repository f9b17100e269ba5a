import type { Code } from "../../code/print";
import { literal, object } from "../../code/syntax";
import { fieldsOf } from "../../model/resolve";
import type {
  ActionPage,
  Call,
  CreatePage,
  EditPage,
  FinderPage,
  Form,
  Input,
  ValuePath,
  ValueType,
} from "../../model/schema";
import { isEager, isInBody, mayChangeKey, roundTripFields, savedKeys, sourceOf } from "../../targets/pages";
import { access, dataOf } from "../access";
import { keepOthers } from "../fields";
import { callback, expression, type Expression, fragment, parenthesized, type Props } from "../jsx";
import { givenCode, type Params } from "../requests";
import { inputElements } from "./inputs";
import { allTiles } from "./links";
import type { PageFile } from "./page-file";
import { loadRecord } from "./record";

const placeProps = (input: Input): Props => ({ in: !isInBody(input) && input.in });

function targetOf(file: PageFile, call: Call, inputs: Input[]) {
  const needsBody = file.app.operation(call.operation).body?.required && !inputs.some(isInBody);
  return { endpoint: file.endpoint(call.operation), given: givenCode(file, call, file.params, needsBody) };
}

function formProps(file: PageFile, { call, inputs, submitLabel }: Form): Props {
  const { endpoint, given } = targetOf(file, call, inputs);
  const wrapper = file.app.operation(call.operation).body?.wrapper;
  return {
    endpoint: expression(endpoint),
    given: expression(given),
    wrapper: wrapper?.length ? expression(literal(wrapper)) : undefined,
    submitLabel,
  };
}

/** Opens the saved record, by the keys in the response. */
function nextProp(file: PageFile, { resource: id, form }: CreatePage | EditPage): Expression | undefined {
  const [resource, operation] = [file.app.resource(id), file.app.operation(form.call.operation)];
  const keys = savedKeys(file.app.types, resource, form, operation);
  return keys && file.toRecord(resource.pages.detail, keys, dataOf(operation));
}

export function createPage(file: PageFile, page: CreatePage): string {
  const fields = inputElements(file, page.form.inputs, { propsOf: placeProps });
  return file.component([], { narrow: true }, [
    file.element("Form", { ...formProps(file, page.form), next: nextProp(file, page) }, fields),
  ]);
}

function fromProp(initial: ValuePath, usual: ValuePath | undefined): Expression | undefined {
  return JSON.stringify(initial) === JSON.stringify(usual) ? undefined : expression(literal(initial));
}

/** What goes back unseen when the whole record is sent. */
function keptFields(file: PageFile, { keep, form }: EditPage, recordType: ValueType): Code[] {
  const sent = roundTripFields(file.app.types, form, file.app.operation(form.call.operation), recordType);
  const kept = keep.map(({ name, initial }) => file.element("Keep", { name, from: fromProp(initial, [name]) }));
  return sent ? [...kept, keepOthers(file, sent)] : kept;
}

export function editPage(file: PageFile, page: EditPage): string {
  const { form, source, replace } = page;
  const resource = file.app.resource(page.resource);
  const record = source && loadRecord(file, source, resource);
  const recordFields = fieldsOf(file.app.types, record?.type);
  function propsOf(input: Input): Props {
    const from = record && sourceOf(input, recordFields);
    return { ...placeProps(input), from: from === undefined ? undefined : expression(literal(from)) };
  }
  const fields = inputElements(file, form.inputs, { propsOf, keepsOthers: !!record });
  const kept = record && (page.sends === "everything" || replace) ? keptFields(file, page, record.type) : [];
  const props = {
    ...formProps(file, form),
    record: record && expression("record"),
    changesOnly: page.sends === "changes",
    replace: replace && expression(object(targetOf(file, replace, form.inputs))),
    next: mayChangeKey(resource, form) && nextProp(file, page),
  };
  return file.component(record ? [record.statement] : [], { narrow: true }, [
    file.element("Form", props, [...fields, ...kept]),
  ]);
}

export function actionPage(file: PageFile, page: ActionPage): string {
  const { form, effect } = page;
  const operation = file.app.operation(form.call.operation);
  const props = {
    ...formProps(file, form),
    effect: effect !== "write" && effect,
    eager: isEager(page, operation),
    result: form.resultPath.length > 0 && callback("data", access(file, dataOf(operation), form.resultPath).code),
  };
  const fields = inputElements(file, form.inputs, { propsOf: placeProps });
  return file.component([], { narrow: true }, [file.element("ActionForm", props, fields)]);
}

export function finderPage(file: PageFile, page: FinderPage): string {
  const values = { code: "values", type: { kind: "map", values: { kind: "unknown" } } } as const;
  const entered: Params = (name) =>
    page.inputs.some((input) => input.name === name) ? access(file, values, [name]).code : undefined;
  let dependsOnValues = false;
  const params: Params = (name) => {
    dependsOnValues ||= entered(name) !== undefined;
    return entered(name) ?? file.params(name);
  };
  const fields = inputElements(file, page.inputs, { params });
  const children: Code[] = dependsOnValues
    ? [["{(values) => ", parenthesized(fragment(fields) ?? "null"), "}"]]
    : fields;
  const to = callback("values", file.link(page.target, params) ?? "undefined");
  return file.component([], { narrow: true }, [
    file.element("Finder", { to }, children),
    ...allTiles(file, page, true),
  ]);
}
