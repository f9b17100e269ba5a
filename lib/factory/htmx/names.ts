import { kebab } from "../model/words";
import { claim } from "../targets/words";

const PYTHON = `and as assert async await break class continue def del elif else except finally for from global if import
in is lambda nonlocal not or pass raise return try while with yield list str`;
const JINJA = "caller false kwargs loop none range self super true varargs";
/** What generated modules and templates import, or always call by these names. */
const OURS = `api collection display entered error fields filters form forms full_name humanize in_body in_header
in_last_item in_url is_blank listing lists more_filters next_link options page pick prefixed range_total record router rows site
text_of to_number ui url values views`;

export const RESERVED: ReadonlySet<string> = new Set(`${PYTHON} ${JINJA} ${OURS}`.split(/\s+/));

export const snakeCase = (name: string, fallback: string): string => kebab(name, fallback).replaceAll("-", "_");

/** Gives each key a name of its own in one Python namespace, the same every time that it is asked. */
export function namespace(fallback: string): (key: string, wanted?: string) => string {
  const [names, taken] = [new Map<string, string>(), new Set<string>()];
  return (key, wanted = key) => {
    let name = names.get(key);
    if (name === undefined) {
      const plain = snakeCase(wanted, fallback);
      names.set(key, (name = claim(RESERVED.has(plain) ? `${plain}_` : plain, taken)));
    }
    return name;
  };
}
