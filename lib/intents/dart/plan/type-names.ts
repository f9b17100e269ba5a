import type { Field, Intent } from "../../intent";
import { subjectOf } from "../../names";
import { BUILT_IN_TYPES, FLUTTER_PARTS, isBuiltInType } from "./built-in-types";
import { Scope, typeName } from "./identifiers";
import { nonNullable, typeNamesIn } from "./types";

const NEVER_DECLARED = [...BUILT_IN_TYPES].filter(([, { library }]) => library === "dart:core").map(([name]) => name);

/** The scope of the file's types, in which the intent's class and its shapes have their names already. */
export function nameTypes(intent: Intent) {
  const isVisual = intent.kind === "ui" || intent.kind === "theme";
  const scope = new Scope(isVisual ? [...NEVER_DECLARED, ...FLUTTER_PARTS] : NEVER_DECLARED);
  const className = scope.claim(typeName(subjectOf(intent.name)), intent.kind === "ui" ? "View" : "Model");
  const shapeNames = intent.shapes.map((shape) => scope.claim(typeName(shape.name), "Model"));
  return { scope, className, shapeNames };
}

export const classNameOf = (intent: Intent) => nameTypes(intent).className;

const allFieldsOf = (intent: Intent): Field[] => [
  ...intent.fields,
  ...intent.shapes.flatMap((shape) => shape.fields),
  ...intent.operations.flatMap((operation) => operation.parameters),
];

/** `{type: Role, values: [a, b]}` names an enum as well as using it. */
export const namesItsEnum = ({ type, options }: Field) =>
  !!options?.length &&
  /^[A-Z][A-Za-z\d]*\??$/.test(type) &&
  !NEVER_DECLARED.includes(nonNullable(type)) &&
  !FLUTTER_PARTS.has(nonNullable(type));

/** The types that the intent's code declares and that other intents may name. */
export function typesOfIntent(intent: Intent): string[] {
  const { className, shapeNames } = nameTypes(intent);
  const enums = allFieldsOf(intent).flatMap((field) => (namesItsEnum(field) ? typeNamesIn(field.type) : []));
  return [...new Set([className, ...shapeNames, ...enums])];
}

export function typeNamesOf(intent: Intent): string[] {
  const returned = intent.operations.flatMap((operation) => operation.returns ?? []);
  return [...new Set([...allFieldsOf(intent).map((field) => field.type), ...returned].flatMap(typeNamesIn))];
}

/** The types that the intent names and that something else must declare. */
export function typesUsedBy(intent: Intent): string[] {
  const own = new Set([intent.name, ...typesOfIntent(intent)]);
  return typeNamesOf(intent).filter((name) => !own.has(name) && !isBuiltInType(name));
}
