const SPELLINGS = new Map(
  Object.entries({
    String: ["string", "str", "text"],
    int: ["int", "integer", "Int", "Integer"],
    double: ["double", "float", "decimal", "Double", "Float"],
    num: ["num", "number", "Number"],
    bool: ["bool", "boolean", "Bool", "Boolean"],
    DateTime: ["date", "datetime", "timestamp"],
    Duration: ["duration"],
    Uri: ["uri", "url"],
    List: ["list", "array", "Array"],
    Map: ["map"],
    Set: ["set"],
    Object: ["object", "any"],
    dynamic: ["dynamic"],
    void: ["void"],
  }).flatMap(([type, spellings]) => spellings.map((spelling) => [spelling, type] as const)),
);

const TYPE_ARGUMENTS = new Map(Object.entries({ List: 1, Set: 1, Iterable: 1, Future: 1, Stream: 1, Map: 2 }));
const ENUM = /^enum\s*[([](.+)[)\]](\?)?$/;
const MAX_TYPE_LENGTH = 300;

// Most prose is tried as a type, and a new error for each sentence would spend its time on stack traces.
const MALFORMED = new Error("This is not a Dart type.");

/** A recursive reader of Dart's type grammar, which writes the type out again in its usual form. */
function readType(tokens: string[]): string {
  const take = (token: string) => tokens[0] === token && tokens.shift() !== undefined;
  const listUntil = (close: string, item: () => string) => {
    const items: string[] = [];
    while (!take(close)) {
      items.push(item());
      if (!take(",") && tokens[0] !== close) throw MALFORMED;
    }
    return items;
  };
  const parameter = (): string => {
    if (take("{")) return `{${listUntil("}", parameter).join(", ")}}`;
    if (take("[")) return `[${listUntil("]", parameter).join(", ")}]`;
    const typed = `${take("required") ? "required " : ""}${type()}`;
    return /^[a-z_]/.test(tokens[0] ?? "") ? `${typed} ${tokens.shift()}` : typed;
  };
  const parameters = () => `(${listUntil(")", parameter).join(", ")})`;
  const named = () => {
    const word = tokens.shift() ?? "";
    const name = SPELLINGS.get(word) ?? word;
    if (!SPELLINGS.has(word) && !/^([a-z]\w*\.)?_?[A-Z][\w$]*$/.test(name)) throw MALFORMED;
    if (name === "Function" && take("(")) return `Function${parameters()}`;
    if (!take("<")) return name;
    const inner = listUntil(">", type);
    if (inner.length === 0 || inner.length !== (TYPE_ARGUMENTS.get(name) ?? inner.length)) throw MALFORMED;
    return `${name}<${inner.join(", ")}>`;
  };
  function type(): string {
    let text = take("(") ? parameters() : named();
    if (/^\([^,{]+\)$/.test(text)) throw MALFORMED;
    for (;;) {
      if (!text.endsWith("?") && take("?")) text += "?";
      else if (take("[]")) text = `List<${text}>`;
      else if (take("Function") && take("(")) text += ` Function${parameters()}`;
      else return text;
    }
  }
  const result = type();
  if (tokens.length > 0) throw MALFORMED;
  return result;
}

function parseType(text: string): string | undefined {
  const choice = ENUM.exec(text.trim());
  if (choice) return `String${choice[2] ?? ""}`;
  if (text.length > MAX_TYPE_LENGTH) return undefined;
  try {
    return readType(text.match(/[\w$]+(?:\.[\w$]+)?|\[\]|\S/g) ?? []);
  } catch (error) {
    if (error === MALFORMED) return undefined;
    throw error;
  }
}

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, string>();

/** The Dart type that the text spells, or nothing if it is not a type. A library spells the same few again and again. */
export function dartTypeOf(text: string): string | undefined {
  const known = remembered.get(text);
  if (known) return known;
  const type = parseType(text);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  if (type) remembered.set(text, type);
  return type;
}

export const optionsOf = (text: string) =>
  ENUM.exec(text.trim())?.[1]
    ?.split(/[,|]/)
    .map((option) => option.trim());

/** As `dartTypeOf`, for a bare value, where one capitalised word such as `Left` is more likely prose than a class. */
export function evidentTypeOf(text: string): string | undefined {
  const type = text === "text" ? undefined : dartTypeOf(text);
  const isLoneWord = type !== undefined && /^[A-Z]([a-z]*|[A-Z\d_]*)$/.test(type);
  return isLoneWord && ![...SPELLINGS.values(), "Color", "Widget", "Function"].includes(type) ? undefined : type;
}

/** Whether the text can only have been meant as a type, well formed or not. */
export const looksLikeType = (text: string) => /^[A-Za-z]\w*\s*<|^[A-Z]\w*[>?]/.test(text);
