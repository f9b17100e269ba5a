export { type GeneratedDart, generateDart } from "./generate";
export { isBuiltInType } from "./plan/built-in-types";
export { classNameOf, typesOfIntent, typesUsedBy } from "./plan/type-names";
export type { DartContext } from "./plan/type-table";
export { typeNamesIn, typesDeclaredIn } from "./plan/types";
export { type DartProperties, readDart } from "./read/read-dart";
export { checkDartSyntax, type SyntaxProblem } from "./read/syntax";
export type { Todo } from "./write/file";
