import { fieldsOf, isScalar, type NamedTypes } from "../../model/resolve";
import type { Column, Display, Field, ValuePath, ValueType } from "../../model/schema";
import { snake, wordsOf } from "../../model/words";
import { titlePath } from "./keys";

const TIMESTAMP =
  /^(date_)?(created|updated|modified|last_updated|last_modified|creation)(_(at|on|date|time|timestamp))?$/;
const PLUMBING =
  /(^|_)(ur[il]s?|href|links?|etag|hash|checksum|node_id|token|secret|password|(secret|api|private|public)_key|pem|api_version|resource_type|uris)$|^(object|kind|self|v|custom_fields|permissions|metadata)$/;
const OPAQUE_ID = /(^|_)(id|uuid|gid|sid|guid|uid|sha|hash)$/;
const MONEY = /(^|_)(price|cost|amount|balance|fee|subtotal|salary)$/;
const STATE = /(^|_)(status|state|type|kind|role|priority|severity|stage|phase|category)$/;
const MEANINGFUL =
  /(^|_)(name|title|email|phone|telephone|price|amount|total|quantity|city|country|number|from|to|date|active|enabled|version|owner|author|user|assignee|site|customer)$/;

export const isTimestamp = (name: string): boolean => TIMESTAMP.test(snake(name));

/** Whether a field only spells the record's title another way. */
export function repeatsTitle(name: string, title: ValuePath = []): boolean {
  const [key, titleKey] = [snake(name), title.join()];
  return titleKey === "display" ? key === "name" : /^(name|title)$/.test(titleKey) && /^(display|slug)$/.test(key);
}

export function displayOf(name: string, type: ValueType, widget: Field["widget"]): Display {
  const key = snake(name);
  if (type.kind === "boolean") return "boolean";
  if (type.kind === "enum") return "badge";
  const isMoment = key.endsWith("_at") || TIMESTAMP.test(key) || key === "timestamp";
  if (type.kind === "number" && (isMoment || type.unixTime)) return "datetime";
  if (type.kind === "number" && !type.integer && MONEY.test(key)) return "money";
  if (type.kind === "number")
    return OPAQUE_ID.test(key) || /^(number|index|year|port|iid)$/.test(key)
      ? "code"
      : /bytes$|file_size$/.test(key)
        ? "bytes"
        : "number";
  if (type.kind === "array") return isScalar(type.items) ? "tags" : "nested";
  if (type.kind !== "string") return type.kind === "unknown" ? "text" : "nested";
  if (widget === "date" || widget === "datetime") return widget;
  if (isMoment || type.format?.startsWith("date-time")) return "datetime";
  if (
    /(^|_)(avatar|image|photo|picture|thumbnail|logo|icon|cover)(_ur[il])$|^(avatar|image|photo|thumbnail)$/.test(key)
  )
    return "image";
  if (widget === "url" || /(^|_)(url|website|homepage)$/.test(key)) return "url";
  if (widget === "email") return "email";
  if (/(^|_)colou?r$/.test(key)) return "color";
  if (OPAQUE_ID.test(key) || type.format === "uuid") return "code";
  if (/^(status|state)$/.test(key)) return "badge";
  return widget === "textarea" ? "longText" : "text";
}

/** How much a field tells a reader who scans a list. */
export function worthOf(column: Column, field: Field): number {
  const key = snake(field.name);
  const { display } = column;
  if (field.deprecated || /^[_@$]/.test(field.name)) return 0;
  // Every row would say the same.
  if (field.type.kind === "enum" && field.type.options.length === 1) return 0;
  if (display === "image") return 3;
  if (PLUMBING.test(key) || display === "url") return 0;
  if (display === "nested" || (key.endsWith("_ids") && !column.relation)) return 1;
  if (display === "code" && !column.relation) return key === "number" ? 7 : 1;
  if (/^delet(ed|ion)_/.test(key)) return 1;
  if (TIMESTAMP.test(key)) return /creat/.test(key) ? 2.8 : 4.2;
  if (display === "longText") return /^(description|body|text|message|content)$/.test(key) ? 4.5 : 2.5;
  if (/_by(_id)?$|^(full|login|short)_name$|_method$/.test(key)) return 3;
  if (/^(metadata|sys)\./i.test(column.name)) return key === "namespace" ? 6 : 1;
  // The longer a name, the likelier that it is a detail: `status` matters more than `health_check_status`.
  const isPlain = wordsOf(key).length <= 2;
  const base = !isPlain
    ? 3.5
    : STATE.test(key) && (field.type.kind !== "number" || !key.includes("_"))
      ? 8
      : MEANINGFUL.test(key)
        ? 6
        : column.link || column.relation || display === "badge"
          ? 5
          : display === "boolean" || display === "tags"
            ? 3
            : 4;
  return (
    base +
    Number(/^(status|state)$/.test(key)) +
    (field.required && !field.readOnly ? 1 : 0) -
    (field.nullable ? 0.5 : 0)
  );
}

/** An object is shown by its title, and a choice given as `{value, label}` by its label. */
export function shownPart(types: NamedTypes, field: Field): { path: ValuePath; display?: Display } {
  const isList = field.type.kind === "array";
  const inner = field.type.kind === "array" ? field.type.items : field.type;
  const fields = fieldsOf(types, inner);
  if (fields.length === 0) return { path: [] };
  const isChoice =
    fields.length === 2 && fields.some(({ name }) => name === "value") && fields.some(({ name }) => name === "label");
  const title = isChoice
    ? ["label"]
    : fields.some(({ name }) => OPAQUE_ID.test(snake(name))) || fields.length <= 4
      ? titlePath(types, inner, field.name)
      : undefined;
  if (!title) return { path: [] };
  return isList ? { path: ["*", ...title], display: "tags" } : { path: title, display: isChoice ? "badge" : "text" };
}
