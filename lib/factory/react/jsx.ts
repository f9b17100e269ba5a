import { type Code, group } from "../code/print";
import { isAttributeText, quote } from "../code/syntax";

/** An attribute's value with its braces. */
export interface Expression {
  braced: Code;
}

/** A string is text, never code. Attributes that are undefined or false are left out. */
export type Props = Record<string, string | number | boolean | Expression | undefined>;

export function expression(code: Code): Expression;
export function expression(code: Code | undefined): Expression | undefined;
export function expression(code: Code | undefined): Expression | undefined {
  return code === undefined ? undefined : { braced: ["{", code, "}"] };
}

/** An expression that moves to a line of its own when it is long, as an element does. */
export function indented(code: Code): Expression {
  return { braced: group([code], ["{", "", "}"], ["{", "", "}", ""]) };
}

export function callback(parameter: string, body: Code): Expression {
  return { braced: [`{(${parameter}) =>`, group([body], [" ", "", "}"], ["", "", "}", ""])] };
}

export function parenthesized(jsx: Code): Code {
  return group([jsx], ["", "", ""], ["(", "", ")", ""]);
}

function attribute(name: string, value: NonNullable<Props[string]>): Code {
  if (value === true) return name;
  if (typeof value === "object") return [`${name}=`, value.braced];
  if (typeof value !== "string") return `${name}={${value}}`;
  return isAttributeText(value) ? `${name}="${value}"` : [`${name}=`, indented(quote(value)).braced];
}

export function element(tag: string, props: Props = {}, children: Code[] = []): Code {
  const attributes: Code[] = [];
  for (const name in props) {
    const value = props[name];
    if (value !== undefined && value !== false)
      attributes.push(name === "..." ? `{...${value}}` : attribute(name, value));
  }
  const [flatEnd, brokenEnd] = children.length > 0 ? [">", ">"] : [" />", "/>"];
  const opening =
    attributes.length === 0
      ? `<${tag}${flatEnd}`
      : group(attributes, [`<${tag} `, " ", flatEnd], [`<${tag}`, "", brokenEnd, ""]);
  return children.length > 0 ? [opening, group(children, undefined, ["", "", `</${tag}>`, ""])] : opening;
}

/** Several elements as one, or undefined for none. */
export function fragment(children: Code[]): Code | undefined {
  return children.length > 1 ? element("", {}, children) : children[0];
}
