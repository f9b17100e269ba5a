import { load } from "js-yaml";
import { type Intent, ROOT_KEY } from "../intent";
import { normaliseIntent } from "./normalise";
import { isMap } from "./values";

export function readIntent(path: string, text: string): { intent?: Intent } {
  const value = load(text);
  const body = isMap(value) ? value[ROOT_KEY] : undefined;
  return isMap(body) ? { intent: normaliseIntent(path, body) } : {};
}
