import { fieldsOf } from "../model/resolve";
import type { Parameter } from "../model/schema";
import { nameOf, type Endpoint } from "../reading/api";
import type { Context } from "./draft";
import { findWrapper } from "./inference/envelopes";

/** Spring's `pageable` and JSON:API's `page` are objects in the document, and separate parameters on the wire. */
function spreadPaging({ types }: Context, parameter: Parameter): Parameter[] {
  const isPaging =
    parameter.in === "query" &&
    /^(page|pageable|pagination|paging)$/i.test(parameter.name) &&
    parameter.style !== "json";
  const fields = isPaging ? fieldsOf(types, parameter.type) : [];
  if (fields.length === 0) return [parameter];
  const isBracketed = parameter.style === "deepObject" || parameter.name === "pagination";
  return fields.map((field) => ({
    ...field,
    in: "query",
    name: isBracketed ? `${parameter.name}[${field.name}]` : field.name,
  }));
}

/** Copies of the operations that the app will have, so that the Validator still sees the document as it was read. */
export function prepareEndpoints(context: Context): Endpoint[] {
  const { api, overrides, types, decide, warn } = context;
  const names = new Set(api.endpoints.map(nameOf));
  for (const name of Object.keys(overrides.operations)) {
    if (!names.has(name))
      warn(
        `overrides: there is no operation "${name}". Write the method in capitals, then the path as the document spells it.`,
      );
  }
  return api.endpoints
    .filter((endpoint) => !overrides.operations[nameOf(endpoint)]?.hidden)
    .map((endpoint) => {
      const wrapper = endpoint.body && findWrapper(types, endpoint.body);
      if (wrapper) decide(`${nameOf(endpoint)}: the form is sent under "${wrapper.join(".")}", the body's only key.`);
      const parameters = endpoint.parameters.flatMap((parameter) => spreadPaging(context, parameter));
      return { ...endpoint, parameters, body: endpoint.body && { ...endpoint.body, wrapper } };
    });
}
