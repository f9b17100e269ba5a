import { Parameter } from "../model/operations";
import { flagOf, objectOf, textOf, type JsonObject } from "./json";
import type { TypeReader } from "./value-types";

const STYLES = Parameter.shape.style.unwrap().options;
/** Headers that the client or the browser sets. */
const MANAGED_HEADERS = /^(accept|accept-encoding|content-type|content-length|cookie|host|user-agent)$/i;
const MANY_PARAMETERS = 30;

/** A long list of filters is mostly operators on a few of them, such as `name__ic` beside `name`. */
function withoutOperatorForms(declared: JsonObject[]): JsonObject[] {
  if (declared.length <= MANY_PARAMETERS) return declared;
  const names = new Set(declared.map(({ name }) => name));
  return declared.filter(({ name, required }) => {
    const cut = String(name).lastIndexOf("__");
    return cut <= 0 || flagOf(required) || !names.has(String(name).slice(0, cut));
  });
}

function readParameter(declared: JsonObject, name: string, place: Parameter["in"], types: TypeReader): Parameter {
  const [media] = Object.values(objectOf(declared.content));
  const schema = declared.schema ?? objectOf(media).schema ?? { type: declared.type };
  const field = types.field(name, schema, place === "path" || flagOf(declared.required) === true, declared);
  const isUntyped = field.type.kind === "unknown" && !media;
  return {
    ...field,
    ...(isUntyped && { type: { kind: "string" }, widget: "text" }),
    readOnly: undefined,
    in: place,
    style: media ? "json" : STYLES.find((style) => style === declared.style),
    explode: typeof declared.explode === "boolean" ? declared.explode : undefined,
    allowReserved: flagOf(declared.allowReserved),
  };
}

interface ParameterContext {
  types: TypeReader;
  warn: (problem: string) => void;
  onOmitted: (count: number) => void;
}

/** A later declaration wins, so the operation's own come after the path item's. */
export function readParameters(
  declared: JsonObject[],
  path: string,
  { types, warn, onOmitted }: ParameterContext,
): Parameter[] {
  const inPath = [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name = ""]) => name);
  const kept = withoutOperatorForms(declared);
  onOmitted(declared.length - kept.length);
  const parameters = new Map<string, Parameter>();
  for (const parameter of kept) {
    const name = textOf(parameter.name);
    const place = parameter.in;
    if (place === "cookie" || (place === "header" && MANAGED_HEADERS.test(name ?? ""))) continue;
    if (place === "querystring") {
      const whole = readParameter(parameter, name ?? "query", "query", types);
      parameters.set(`query ${whole.name}`, { ...whole, style: "form", explode: true });
    } else if (!name || (place !== "path" && place !== "query" && place !== "header")) {
      warn(`the parameter ${name ?? "with no name"} is left out. Give it a name, and "in: path", "query" or "header"`);
    } else if (place !== "path" || inPath.includes(name)) {
      parameters.set(`${place} ${name}`, readParameter(parameter, name, place, types));
    }
  }
  for (const name of inPath) {
    if (parameters.has(`path ${name}`)) continue;
    warn(`{${name}} is not declared, so it is taken as text. Add it to the parameters`);
    parameters.set(`path ${name}`, readParameter({}, name, "path", types));
  }
  return [...parameters.values()];
}
