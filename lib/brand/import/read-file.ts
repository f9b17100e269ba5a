import JSON5 from "json5";
import { AppError } from "@/lib/platform/errors";
import { cleanText, parseJson } from "@/lib/platform/text";
import { cssString } from "../css-text";
import { type JsonObject, isObject, valueAt } from "../objects";
import { readCssTokens } from "./read-css";
import { readFigmaVariables } from "./read-figma";
import { readJsonTokens } from "./read-json";
import { isLayoutTokens, readLayoutBrand } from "./read-layout";
import type { Token, TokenFile } from "./token";

/** A file gives tokens, whose roles are still to be found, or the values of a brand outright. */
interface FileContents {
  tokens?: Token[];
  values?: JsonObject;
  warnings?: string[];
}

const STARTS_AS_JSON = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:\{|\[\s*[[{"\d\]])/;
const DEEPEST_JSON = 200;

function notTokens(file: string, reason: string): AppError {
  return new AppError("INVALID_TOKENS", `${file} ${reason}.`, {
    details: { file },
    suggestions: ["Give DTCG, Tokens Studio, Figma or Style Dictionary JSON, a layout.tokens.json, or CSS variables."],
  });
}

/** Style Dictionary allows comments and trailing commas. If that fails too, strict JSON's error is the clearer. */
function parseLeniently({ name, content }: TokenFile): unknown {
  try {
    return parseJson(content, name);
  } catch (strictError) {
    try {
      return JSON5.parse(content);
    } catch {
      throw strictError;
    }
  }
}

function isTooDeep(value: unknown, depth = 0): boolean {
  return (
    value instanceof Object &&
    (depth > DEEPEST_JSON || Object.values(value).some((inner) => isTooDeep(inner, depth + 1)))
  );
}

/** DTCG has no type for text, so our export keeps the name, description and logo as an extension. */
function extensionTokens(json: JsonObject, file: string): Token[] {
  return ["name", "description", "logo"].flatMap((key) => {
    const text = valueAt(json, "$extensions", "launchloom", key);
    return typeof text === "string" ? [{ file, path: ["brand", key], value: cssString(text), type: "text" }] : [];
  });
}

/** What `get_brand` and `launchloom capture --json` give. */
function isBrand(json: unknown): json is JsonObject {
  const required = ["colors.primary", "colors.background", "colors.text", "fonts.heading", "fonts.body"];
  return required.every((path) => typeof valueAt(json, ...path.split(".")) === "string");
}

function readJsonFile(file: TokenFile): FileContents {
  const json = parseLeniently(file);
  if (isTooDeep(json)) throw notTokens(file.name, `is nested more than ${DEEPEST_JSON} levels deep`);
  // Some Figma plugins export a list, with one entry for each collection.
  const roots = [json].flat().filter(isObject);
  const [root] = roots;
  if (!root) throw notTokens(file.name, "holds no design tokens");
  if ("openapi" in root || "swagger" in root) throw notTokens(file.name, "is an OpenAPI document, not a token file");
  if (isLayoutTokens(root)) return readLayoutBrand(root, file.name);
  const values = [root, root.brand].find(isBrand);
  if (values) return { values };
  const variables = roots.flatMap((each) => readFigmaVariables(each, file.name));
  if (variables.length > 0) return { tokens: variables };
  return { tokens: roots.flatMap((each) => [...readJsonTokens(each, file.name), ...extensionTokens(each, file.name)]) };
}

/** Tells a file's format from its content, since its name may be wrong. */
export function readTokenFile({ name, content }: TokenFile): FileContents {
  const file = { name, content: cleanText(content) };
  if (!file.content.trim()) throw notTokens(name, "is empty");
  const contents = STARTS_AS_JSON.test(file.content) ? readJsonFile(file) : { tokens: readCssTokens(file) };
  if (contents.tokens?.length === 0) throw notTokens(name, "holds no design tokens or CSS variables");
  return contents;
}
