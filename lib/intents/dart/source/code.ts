/** Dart source before it is broken into lines. */
export type Code = string | List | Assignment | Chain | Block | Typed | Ended | Lines;

export interface List {
  kind: "list";
  style: "arguments" | "parameters" | "collection" | "tall";
  open: string;
  items: Code[];
  close: string;
}

export interface Assignment {
  kind: "assignment";
  left: string;
  operator: ":" | " =" | " =>";
  right: Code;
}

interface Chain {
  kind: "chain";
  operator: string;
  parts: string[];
}

interface Block {
  kind: "block";
  head: Code;
  body: Code[];
}

interface Typed {
  kind: "typed";
  type: string;
  rest: Code;
  /** Added before `rest` when it needs a line of its own. */
  indent: string;
}

interface Ended {
  kind: "ended";
  code: Code;
  end: string;
}

interface Lines {
  kind: "lines";
  comment?: string;
  lines: Code[];
}

type Optional = Code | false | undefined;

const present = (parts: Optional[]) => parts.filter((part) => part !== false && part !== undefined);

const list = (style: List["style"], open: string, items: Optional[], close: string): List => ({
  kind: "list",
  style,
  open,
  items: present(items),
  close,
});

export const named = (left: string, right: Code): Code => ({ kind: "assignment", left, operator: ":", right });
export const assign = (left: string, right: Code): Code => ({ kind: "assignment", left, operator: " =", right });
export const arrow = (left: string, right: Code): Code => ({ kind: "assignment", left, operator: " =>", right });

export const call = (callee: string, ...items: Optional[]) => list("arguments", `${callee}(`, items, ")");

/** A call with named arguments, less those that have no value. */
export const construct = (callee: string, values: Record<string, Optional>, ...first: Code[]) =>
  call(callee, ...first, ...Object.entries(values).map(([name, value]) => !!value && named(name, value)));

export const listOf = (items: Optional[], open = "[") => list("collection", open, items, "]");
export const mapOf = (items: Code[]) => list("collection", "{", items, "}");
export const enumOf = (name: string, values: string[]) => list("parameters", `enum ${name} { `, values, " }");
export const switchOf = (value: string, cases: Code[]) => list("tall", `switch (${value}) {`, cases, "}");

export const positionalParameters = (name: string, items: Code[]) => list("parameters", `${name}(`, items, ")");
export const namedParameters = (name: string, items: Code[]): Code =>
  items.length === 0 ? `${name}()` : list("parameters", `${name}({`, items, "})");

export const chain = (operator: string, parts: string[]): Code => ({ kind: "chain", operator, parts });
export const typed = (type: string, rest: Code, indent = ""): Code => ({ kind: "typed", type, rest, indent });
export const ended = (code: Code, end: string): Code => ({ kind: "ended", code, end });
export const statement = (code: Code) => ended(code, ";");
export const block = (head: Code, body: Optional[]): Code => ({ kind: "block", head, body: present(body) });

export const lines = (...parts: Optional[]): Code => ({ kind: "lines", lines: present(parts) });
export const documented = (comment: string | undefined, ...parts: Code[]): Code => ({
  kind: "lines",
  comment,
  lines: parts,
});

/** The parts with an empty line between each two. */
export const spaced = (parts: Optional[]) => present(parts).flatMap((part, index) => (index ? ["", part] : [part]));
