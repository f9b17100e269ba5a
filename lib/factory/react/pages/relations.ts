import { literal } from "../../code/syntax";
import type { Relation } from "../../model/schema";
import { access } from "../access";
import { rowTypeOf } from "../collections";
import { callback, expression, type Props } from "../jsx";
import { canCall, type Params, scopeCode } from "../requests";
import type { PageFile } from "./page-file";

/** The props that tie a picker or a lookup to another resource's list; undefined if this page cannot load that list. */
export function relationProps(
  file: PageFile,
  { resource, valuePath, pick }: Relation,
  params: Params = file.params,
): Props | undefined {
  const { listing } = file.app.resource(resource);
  if (!listing || !canCall(listing.call, params)) return undefined;
  const key = access(file, { code: "item", type: rowTypeOf(file.app, listing) }, valuePath);
  const isPlainValue = ["string", "number"].includes(key.type.kind);
  return {
    source: expression(file.collection(resource)),
    given: expression(scopeCode(file, listing.call, params)),
    by: valuePath.length > 0 || isPlainValue ? callback("item", key.code) : undefined,
    parts: pick && valuePath.length === 0 ? expression(literal(pick)) : undefined,
  };
}
