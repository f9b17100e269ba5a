import { type JsonObject, isObject, valueAt } from "../objects";
import { type Token, modeNamed, typeWords } from "./token";

function objectsIn(list: unknown): JsonObject[] {
  return list instanceof Object ? Object.values(list).filter(isObject) : [];
}

const pathOf = (name: unknown) => String(name).split("/");

/** The first mode is a collection's default. Of the others, only a dark one bears on a brand. */
function usefulModes<Entry extends { name: unknown }>(modes: Entry[]): Entry[] {
  const [dark, others] = [true, false].map((wanted) =>
    modes.find(({ name }) => (modeNamed(String(name)) === "dark") === wanted),
  );
  return [others, dark].filter((mode) => mode !== undefined);
}

function toToken(variable: JsonObject, value: unknown, modeName: unknown, file: string): Token {
  const type = typeWords(variable.resolvedType ?? variable.type, variable.scopes);
  return { file, path: pathOf(variable.name), value, type, mode: modeNamed(String(modeName)) };
}

/** Variables that list a value for each mode's id: the REST API's answer, and plugins that copy it. */
function readByModeId(root: JsonObject, file: string): Token[] {
  const variables = objectsIn(root.variables).filter((variable) => isObject(variable.valuesByMode));
  const names = new Map(variables.map((variable) => [variable.id, pathOf(variable.name).join(".")]));
  const modeNames = new Map<unknown, unknown>([
    ...Object.entries(isObject(root.modes) ? root.modes : {}),
    ...objectsIn(root.variableCollections).flatMap(({ modes }) =>
      objectsIn(modes).map(({ modeId, name }) => [modeId, name] as const),
    ),
  ]);
  return variables.flatMap((variable) => {
    const modes = Object.entries(variable.valuesByMode ?? {}).map(([id, value]) => ({
      name: modeNames.get(id),
      value,
    }));
    return usefulModes(modes).map(({ name, value }) => {
      const target = valueAt(value, "type") === "VARIABLE_ALIAS" ? valueAt(value, "id") : undefined;
      return toToken(variable, target ? `{${names.get(target) ?? String(target)}}` : value, name, file);
    });
  });
}

/** Collections that list their variables under each mode. */
function readByCollection(root: JsonObject, file: string): Token[] {
  return objectsIn(root.collections)
    .flatMap(({ modes }) => usefulModes(objectsIn(modes).map(({ name, variables }) => ({ name, variables }))))
    .flatMap((mode) =>
      objectsIn(mode.variables).map((variable) => {
        const value = variable.isAlias ? `{${pathOf(valueAt(variable.value, "name")).join(".")}}` : variable.value;
        return toToken(variable, value, mode.name, file);
      }),
    );
}

/** Figma variables in Figma's own data model; none if the document is anything else. */
export function readFigmaVariables(root: JsonObject, file: string): Token[] {
  return [...readByModeId(isObject(root.meta) ? root.meta : root, file), ...readByCollection(root, file)];
}
