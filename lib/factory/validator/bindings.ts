import type { Call, Input, Page, Slot, UiModel, ValuePath, ValueType } from "../model/schema";
import type { Api } from "../reading/api";
import { asAction, type Finding } from "./finding";
import { parametersOf } from "./routes";

/** Whether `path` can lead anywhere in a value of this type. What the document leaves open may hold anything. */
function leadsSomewhere(types: UiModel["types"], type: ValueType | undefined, path: ValuePath, depth = 0): boolean {
  const [key, ...rest] = path;
  if (!type || depth > 20) return false;
  if (key === undefined || type.kind === "unknown" || type.kind === "map") return true;
  if (type.kind === "ref") return leadsSomewhere(types, types[type.name], path, depth + 1);
  if (type.kind === "union")
    return type.variants.some((variant) => leadsSomewhere(types, variant.type, path, depth + 1));
  if (type.kind === "array") return (key === "*" || key === "0") && leadsSomewhere(types, type.items, rest, depth + 1);
  return (
    type.kind === "object" && leadsSomewhere(types, type.fields.find(({ name }) => name === key)?.type, rest, depth + 1)
  );
}

interface Use {
  call: Call;
  /** What the page gives besides the call's own arguments. */
  given: (Slot | Input)[];
}

function usesOf(page: Page, model: UiModel): Use[] {
  const uses: Use[] = [];
  const listing = page.type === "list" ? model.resources.find(({ id }) => id === page.resource)?.listing : undefined;
  if (listing) {
    const { paging, search, sort, filters } = listing;
    const position =
      paging?.style === "page" ? paging.page : paging?.style === "offset" ? paging.offset : paging?.cursor;
    uses.push({
      call: listing.call,
      given: [
        ...filters,
        ...[position, paging?.size, search, sort?.by, sort?.direction].filter((slot) => slot !== undefined),
      ],
    });
  }
  if ("form" in page) uses.push({ call: page.form.call, given: page.form.inputs });
  if (page.type === "edit" && page.replace) uses.push({ call: page.replace, given: page.form.inputs });
  if ("source" in page && page.source) uses.push({ call: page.source.call, given: [] });
  if ("remove" in page && page.remove) uses.push({ call: page.remove, given: [] });
  return uses;
}

/** Each call names an operation of the document and fills what it requires, and each field shown is in the response. */
export function checkBindings(model: UiModel, api: Api): Finding[] {
  const findings: Finding[] = [];
  const declared = new Set(api.endpoints.map(({ method, path }) => `${method} ${path}`));
  const operations = new Map(model.operations.map((operation) => [operation.id, operation]));
  const resources = new Map(model.resources.map((resource) => [resource.id, resource]));

  for (const page of model.pages) {
    const report = (problem: string, fix: string, amendment?: Finding["amendment"]) =>
      findings.push({ check: "binding", subject: page.pageId, problem, fix, amendment });
    const resource = resources.get(page.resource);
    const available = new Set([
      ...parametersOf(page.route),
      ...(page.type === "list" ? (resource?.keys ?? []).map(({ param }) => param) : []),
    ]);
    for (const { method, path } of page.operations) {
      if (!declared.has(`${method} ${path}`))
        report(`The document has no ${method} ${path}.`, "Spell the path as the document does.");
    }
    for (const { call, given } of usesOf(page, model)) {
      const operation = operations.get(call.operation);
      if (!operation || !page.operations.some((listed) => listed.operation === call.operation)) {
        report(
          `It calls ${call.operation}, which it does not list or the model does not have.`,
          "Add the operation to both.",
        );
        continue;
      }
      for (const { routeParam } of call.arguments) {
        if (routeParam && !available.has(routeParam))
          report(
            `${call.operation} needs :${routeParam}, which the route lacks.`,
            "Add it to the route, or ask for it in the form.",
            asAction(`${operation.method} ${operation.path}`),
          );
      }
      const filled = [...call.arguments, ...given];
      for (const { name, in: place, required } of operation.parameters) {
        if (!required || filled.some((slot) => slot.in === place && slot.name === name)) continue;
        report(
          `Nothing gives ${call.operation} its required ${place} parameter ${name}.`,
          "Bind it to the route, or add an input for it.",
          asAction(`${operation.method} ${operation.path}`),
        );
      }
    }
    const [shown, record] =
      page.type === "list"
        ? [page.columns, resource?.listing?.itemType]
        : page.type === "detail"
          ? [page.fields, page.source?.recordType]
          : [[]];
    for (const { name, path } of shown) {
      if (!leadsSomewhere(model.types, record, path))
        report(`It shows ${path.join(".")}, which its records do not have.`, "Remove the field, or correct its path.", {
          resources: { [page.resource]: { fields: { [name]: { hidden: true } } } },
        });
    }
  }
  return findings;
}
