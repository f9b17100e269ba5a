import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { parseLooseJson, startsAsJson, withoutFence } from "../loose-json";
import { type JsonObject, isObject, valueAt } from "../objects";
import { readCssTokens } from "./read-css";
import { readFigmaVariables } from "./read-figma";
import { isTokenList, readJsonTokens, readTokenList } from "./read-json";
import { isLayoutTokens, readLayoutBrand } from "./read-layout";
import { type Token, type TokenFile, modeNamed } from "./token";

/** A file gives tokens, whose roles are still to be found, or the values of a brand outright. */
interface FileContents {
  tokens?: Token[];
  values?: JsonObject;
  warnings?: string[];
}

const DEEPEST_JSON = 200;

function notTokens(file: string, reason: string): AppError {
  return new AppError("INVALID_TOKENS", `${file} ${reason}.`, {
    details: { file },
    suggestions: ["Give DTCG, Tokens Studio, Figma or Style Dictionary JSON, a layout.tokens.json, or CSS variables."],
  });
}

/** Refuses the shapes that the readers could not walk, or could not turn into text. */
function checkShape(value: unknown, file: string, depth = 0): void {
  if (!(value instanceof Object)) return;
  if (depth > DEEPEST_JSON) throw notTokens(file, `is nested more than ${DEEPEST_JSON} levels deep`);
  if (Object.hasOwn(value, "toString")) throw notTokens(file, 'has a key called "toString", which is reserved');
  for (const inner of Object.values(value)) checkShape(inner, file, depth + 1);
}

/** DTCG has no type for text, so our export keeps the name, description and logo as an extension. */
function readExtension(json: JsonObject): JsonObject {
  const read = (key: string) => valueAt(json, "$extensions", "launchloom", key);
  return { name: read("name"), description: read("description"), logoUrl: read("logo") };
}

/** What `get_brand` and `launchloom capture --json` give. */
function isBrand(json: unknown): json is JsonObject {
  const required = ["colors.primary", "colors.background", "colors.text", "fonts.heading", "fonts.body"];
  return required.every((path) => typeof valueAt(json, ...path.split(".")) === "string");
}

function readJsonFile(file: TokenFile): FileContents {
  const json = parseLooseJson(file.content, file.name);
  checkShape(json, file.name);
  if (isTokenList(json))
    return { tokens: readTokenList(json, { file: file.name, path: [], type: "", mode: modeNamed(file.name) }) };
  // Some Figma plugins export a list, with one entry for each collection.
  const roots = [json].flat().filter(isObject);
  const [root] = roots;
  if (!root) return { tokens: [] };
  if ("openapi" in root || "swagger" in root) throw notTokens(file.name, "is an OpenAPI document, not a token file");
  if (isLayoutTokens(root)) return readLayoutBrand(root, file.name);
  const values = [root, root.brand].find(isBrand);
  if (values) return { values };
  const variables = roots.flatMap((each) => readFigmaVariables(each, file.name));
  if (variables.length > 0) return { tokens: variables };
  return { tokens: roots.flatMap((each) => readJsonTokens(each, file.name)), values: readExtension(root) };
}

/** Tells a file's format from its content, since its name may be wrong. */
function readTokenFile({ name, content }: TokenFile): FileContents {
  const file = { name, content: withoutFence(content) };
  return startsAsJson(file.content) ? readJsonFile(file) : { tokens: readCssTokens(file) };
}

/** A file with no tokens in it, such as a set's `$themes.json`, is an error only if the others have none either. */
export function readTokenFiles(files: TokenFile[]): FileContents[] {
  const contents = files.map(readTokenFile);
  const [first] = files;
  if (first && contents.every(({ tokens }) => tokens?.length === 0)) {
    throw notTokens(
      first.name,
      cleanText(first.content).trim() ? "holds no design tokens or CSS variables" : "is empty",
    );
  }
  return contents.map((read, index) =>
    read.tokens?.length === 0 ? { warnings: [`${files[index]?.name} holds no tokens.`] } : read,
  );
}
