import { fieldsOf } from "../../model/resolve";
import type { Call, EditPage, Form, RecordSource } from "../../model/schema";
import { snake } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import { recordParams, type Context, type Draft, type RouteParam } from "../draft";
import { findRecord } from "../inference/envelopes";
import { formInputs, initialPath } from "../inference/inputs";
import type { Relations } from "../inference/relations";
import { bind, bindFully, type Opening } from "../inference/slots";
import type { Sites } from "./site-map";

const KEPT_AS_LOADED = /^(id|(created|updated|modified)_(at|on|date))$/;

const LEAVES_THE_REST =
  /only the fields (provided|specified|given)|(unspecified|omitted) \w+ (will )?(remain|are left|be left) unchanged|partial update/i;

export class Forms {
  constructor(
    private readonly context: Context,
    private readonly relations: Relations,
  ) {}

  private form(
    draft: Draft,
    endpoint: Endpoint,
    params: RouteParam[],
    submitLabel: string,
    call: Call,
    open: Opening[],
  ): Form {
    const inputs = formInputs(open, draft, params, this.relations);
    return { call, inputs, submitLabel, resultPath: findRecord(this.context.types, endpoint.result?.type, draft.noun) };
  }

  plain(draft: Draft, endpoint: Endpoint, params: RouteParam[], submitLabel: string): Form {
    const { call, open } = bind(this.context, endpoint, params);
    return this.form(draft, endpoint, params, submitLabel, call, open);
  }

  /** An id in the body is the one in the address, so nobody is asked for it. */
  private bindEdit(draft: Draft, endpoint: Endpoint): { call: Call; open: Opening[] } {
    const { call, open } = bind(this.context, endpoint, recordParams(draft));
    const key = draft.keys.at(-1);
    const isId = (opening: Opening) =>
      opening.in === "body" &&
      opening.name === "id" &&
      draft.records.keyPaths.at(-1)?.join() === "id" &&
      !endpoint.body?.wrapper;
    if (key && open.some(isId)) call.arguments.push({ in: "body", name: "id", routeParam: key.name });
    // Where filters pick the record, a further one would only narrow which rows change.
    const isFilter = (opening: Opening) => key?.inSlot?.prefix && opening.in === "query" && !opening.required;
    return { call, open: open.filter((opening) => !(key && isId(opening)) && !isFilter(opening)) };
  }

  edit(
    draft: Draft,
    endpoint: Endpoint,
    source: RecordSource | undefined,
    replacer?: Endpoint,
  ): Pick<EditPage, "form" | "source" | "sends" | "keep" | "replace"> {
    const { types } = this.context;
    const { call, open } = this.bindEdit(draft, endpoint);
    const replacing = replacer && this.bindEdit(draft, replacer);
    const initialOf = (opening: Opening) =>
      source && opening.in !== "header" ? initialPath(types, source.recordType, opening) : undefined;
    // What a PUT needs is what a record cannot be without, even when a PATCH is what saves it.
    const needed = new Set(replacing?.open.filter(({ required }) => required).map(({ name }) => name));
    const isKept = (opening: Opening) =>
      opening.in === "body" &&
      !opening.required &&
      !needed.has(opening.name) &&
      KEPT_AS_LOADED.test(snake(opening.name));
    const asked = open
      .filter((opening) => !isKept(opening))
      .map((opening) => (needed.has(opening.name) && initialOf(opening) ? { ...opening, required: true } : opening));
    const form = this.form(draft, endpoint, recordParams(draft), "Save changes", call, asked);
    for (const input of form.inputs) {
      const isWholeRecord =
        input.in === "payload" && source && input.type.kind !== "array" && endpoint.body?.encoding === "json";
      input.initial = isWholeRecord
        ? []
        : input.in === "body" || (input.in === "query" && !endpoint.body)
          ? initialOf(input)
          : undefined;
    }
    const unshown = open.filter(
      (opening) =>
        opening.in === "body" && !form.inputs.some((input) => input.in === "body" && input.name === opening.name),
    );
    const keep = unshown.flatMap((opening) => {
      const initial = initialOf(opening);
      return initial ? [{ name: opening.name, initial }] : [];
    });
    const postsRecord =
      endpoint.method === "POST" &&
      endpoint.body?.type.kind === "ref" &&
      fieldsOf(types, endpoint.body.type) === fieldsOf(types, source?.recordType);
    return {
      form,
      source,
      keep,
      sends:
        (endpoint.method === "PUT" && !LEAVES_THE_REST.test(endpoint.description ?? "")) || postsRecord
          ? "everything"
          : "changes",
      replace: replacing?.call,
    };
  }

  /** How a page gets one record: by reading it, or else by finding it in the list. */
  source(draft: Draft, { read, list }: Sites["served"]): RecordSource | undefined {
    const { records } = draft;
    const recordType = records.type ?? { kind: "unknown" };
    const call = read && bindFully(this.context, read.endpoint, recordParams(draft));
    if (call) return { call, recordPath: records.recordPath, recordType };
    const listCall =
      list &&
      draft.keys.length > 0 &&
      records.keyPaths.every(Boolean) &&
      !records.itemRecordPath &&
      bindFully(this.context, list.endpoint, draft.scope);
    return listCall ? { call: listCall, recordPath: records.itemsPath, recordType, findInList: true } : undefined;
  }
}
