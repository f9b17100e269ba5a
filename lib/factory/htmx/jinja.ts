import { type Code, group, print } from "../code/print";
import type { ValuePath } from "../model/schema";
import { call, type Keywords, pathOf, text } from "./syntax";

export const jinjaCall = (callee: string, args?: Code[], keywords?: Keywords): Code =>
  call(callee, args, keywords, "true");

/** `{{ macro(…) }}` */
export const put = (macro: string, args?: Code[], keywords?: Keywords): Code => [
  "{{ ",
  jinjaCall(macro, args, keywords),
  " }}",
];

/** A macro with a block of `children`, or on its own if there are none. `parameter` is what it passes to the block. */
export function wrap(macro: string, args: Code[], keywords: Keywords, children: Code[], parameter?: string): Code {
  if (children.length === 0) return put(macro, args, keywords);
  const opening = [parameter ? `{% call(${parameter}) ` : "{% call ", jinjaCall(macro, args, keywords)];
  return [opening, group(children, undefined, [" %}", "", "{% endcall %}", ""])];
}

export function block(name: string, children: Code[]): string[] {
  if (children.length === 0) return [];
  return [print(group(children, undefined, [`{% block ${name} %}`, "", "{% endblock %}", ""]))];
}

export function member(holder: string, key: string): string {
  if (/^[A-Za-z]\w*$/.test(key)) return `${holder}.${key}`;
  return `${holder}[${/^(0|[1-9]\d{0,8})$/.test(key) ? key : text(key)}]`;
}

/** Reads `path` in a variable. The app's environment gives none for what is absent, at any depth. */
export function access(variable: string, path: ValuePath): Code {
  return path.includes("*") ? call("pick", [variable, pathOf(path)]) : path.reduce(member, variable);
}
