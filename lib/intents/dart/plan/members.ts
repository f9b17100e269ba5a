import type { Field, Operation } from "../../intent";
import { doubleLiteral, stringLiteral } from "../source/text";
import { isBuiltInType } from "./built-in-types";
import { memberName, Scope, typeName } from "./identifiers";
import { namesItsEnum } from "./type-names";
import type { TypeTable } from "./type-table";
import { isNullable, nonNullable, partsOf } from "./types";

export interface Choice {
  name: string;
  values: { name: string; text: string; description?: string }[];
}

/** A field or a parameter as the code has it. */
export interface Member {
  field: Field;
  name: string;
  type: string;
  choice?: Choice;
  /** The default value's source. */
  initial?: string;
  required: boolean;
}

export interface Method {
  operation: Operation;
  name: string;
  parameters: Member[];
  returns: string;
}

export function choiceOf(name: string, options: { text: string; description?: string }[]): Choice {
  const scope = new Scope(["index", "value", "values"]);
  const distinct = [...new Map(options.map((option) => [option.text, option])).values()];
  const nameOf = (text: string) => scope.claim(memberName(text, "option"), "Option");
  return { name, values: distinct.map((option) => ({ ...option, name: nameOf(option.text) })) };
}

function initialOf(value: Field["defaultValue"], type: string, choice?: Choice): string | undefined {
  if (value === undefined) return undefined;
  if (choice) {
    const chosen = choice.values.find(({ text }) => text === String(value));
    return chosen && `${choice.name}.${chosen.name}`;
  }
  const takesAnything = type === "Object" || type === "dynamic";
  if (type === "String" || (takesAnything && typeof value === "string")) return stringLiteral(String(value));
  if (typeof value === "boolean") return type === "bool" || takesAnything ? String(value) : undefined;
  if (typeof value !== "number" || !Number.isFinite(value)) return undefined;
  if (Number.isSafeInteger(value) && (type === "int" || type === "num" || takesAnything)) return String(value);
  return type === "double" || type === "num" || takesAnything ? doubleLiteral(value) : undefined;
}

/** Gives fields and operations their Dart names and types, and gathers the enums that they need. */
export class MemberPlanner {
  readonly choices: Choice[] = [];
  readonly #types: TypeTable;
  readonly #typeScope: Scope;
  readonly #namedTypes: string[];

  constructor(types: TypeTable, typeScope: Scope, namedTypes: string[]) {
    this.#types = types;
    this.#typeScope = typeScope;
    this.#namedTypes = namedTypes;
  }

  /** A name for a type of our own making, which must not hide one that the intent names or Flutter's. */
  newType(wanted: string): string {
    const isInUse = this.#namedTypes.includes(wanted) || isBuiltInType(wanted);
    return this.#typeScope.claim(isInUse ? `${wanted}Type` : wanted);
  }

  #choiceFor(field: Field, owner: string): Choice | undefined {
    const options = field.options?.map((text) => ({ text })) ?? [];
    const written = nonNullable(field.type);
    if (options.length === 0 || (written !== "String" && !namesItsEnum(field))) return undefined;
    const known = this.choices.find(({ name }) => name === written);
    if (known) return known;
    const name =
      written === "String" ? this.newType(owner + typeName(field.name, "Value")) : this.#typeScope.claim(written);
    const choice = choiceOf(name, options);
    this.choices.push(choice);
    return choice;
  }

  members(fields: Field[], owner: string, scope: Scope): Member[] {
    return fields.map((field) => {
      const choice = this.#choiceFor(field, owner);
      const type = choice ? field.type.replace(/^\w+/, choice.name) : this.#types.resolve(field.type);
      const initial = initialOf(field.defaultValue, nonNullable(type), choice);
      const name = scope.claim(memberName(field.name));
      return { field, name, type, choice, initial, required: initial === undefined && !isNullable(type) };
    });
  }

  method(operation: Operation, scope: Scope, isAsync: boolean): Method {
    const name = scope.claim(memberName(operation.name, "run"), "Operation");
    const returned = this.#types.resolve(operation.returns ?? "void");
    const waitsAlready = ["Future", "FutureOr", "Stream"].includes(partsOf(returned).name ?? "");
    return {
      operation,
      name: operation.internal ? `_${name}` : name,
      parameters: this.members(operation.parameters, typeName(name), new Scope()),
      returns: isAsync && !waitsAlready ? `Future<${returned}>` : returned,
    };
  }
}
