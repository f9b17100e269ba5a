import type { Call, Resource, Slot, UiModel } from "../../lib/factory/model/schema";
import { planSamples } from "../../lib/factory/preview/plan";
import { createSampleApi } from "../../lib/factory/preview/samples/api";
import { valueAt } from "../../lib/factory/preview/samples/json";

type Params = Record<string, string>;

/** Calls a model's sample API as its pages would. */
export function previewClient(model: UiModel) {
  const fetchSample = createSampleApi(planSamples(model));

  async function send(call: Call, params: Params, more: [Slot, unknown][] = [], payload?: object) {
    const operation = model.operations.find(({ id }) => id === call.operation)!;
    const given = call.arguments.map((each): [Slot, unknown] => [
      each,
      each.routeParam ? (each.prefix ?? "") + params[each.routeParam] : each.constant,
    ]);
    const at = (place: Slot["in"]) =>
      Object.fromEntries(
        [...given, ...more].flatMap(([slot, value]) => (slot.in === place ? [[slot.name, String(value)]] : [])),
      );
    const path = operation.path.replace(/\{([^}]+)\}/g, (_, name) => encodeURIComponent(at("path")[name] ?? "1"));
    const wrapped = (operation.body?.wrapper ?? []).reduceRight((inner, key) => ({ [key]: inner }), payload ?? {});
    const init = {
      method: operation.method,
      headers: at("header"),
      body: JSON.stringify({ ...wrapped, ...at("body") }),
    };
    const response = await fetchSample(`${path}?${new URLSearchParams(at("query"))}`, init);
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, body: isJson ? await response.json() : undefined };
  }

  async function list({ listing }: Resource, params: Params = {}): Promise<unknown[]> {
    const items = listing && valueAt((await send(listing.call, params)).body, listing.itemsPath);
    return Array.isArray(items) ? items.map((item) => valueAt(item, listing?.recordPath ?? [])) : [];
  }

  const keysOf = ({ keys }: Resource, record: unknown): Params =>
    Object.fromEntries(keys.map(({ param, path }) => [param, String(valueAt(record, path))]));

  return { send, list, keysOf };
}
