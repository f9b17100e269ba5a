import type { Field } from "../../intent";
import { snakeCase, subjectOf } from "../../names";
import { dartTypeOf } from "../../reading/dart-types";
import type { Member } from "../plan/members";
import { isNullable, nonNullable, renameTypes } from "../plan/types";
import { literalValue } from "../source/text";
import type { Declarations, Variable } from "./declarations";

/** `UserIntent`, `models.User` and `User` are one type. */
const comparable = (type: string) =>
  renameTypes(type, (name) => ({ name: subjectOf(name.replace(/^(.*\.)?_?/, "")), keepsArguments: true }));

export const isSameType = (a: string, b: string) => comparable(a) === comparable(b);

/** A type as an intent can hold it. */
export const intentTypeOf = (type: string) => dartTypeOf(type) ?? "dynamic";

/** Turns variables into fields, keeping the intent's own spelling of whatever has not changed. */
export class FieldReader {
  readonly #enums: Declarations["enums"];
  readonly #usesSnakeCase: boolean;

  constructor(enums: Declarations["enums"], writtenNames: string[]) {
    this.#enums = enums;
    this.#usesSnakeCase = writtenNames.some((name) => /[a-z]_[a-z]/.test(name));
  }

  /** The name for something that the intent does not have yet, in the style of those that it has. */
  newName(name: string): string {
    return this.#usesSnakeCase && /^[a-z]+([A-Z][a-z]+)*$/.test(name) ? snakeCase(name) : name;
  }

  #typeOf({ type }: Variable, member?: Member): Pick<Field, "type" | "options"> {
    const declared = this.#enums.get(nonNullable(type));
    const options = declared && [...declared.values()];
    const known = member?.field;
    if (known && (isSameType(type, member.type) || isSameType(type, known.type))) {
      const isAsPlanned = options?.join("\n") === member.choice?.values.map(({ text }) => text).join("\n");
      return { type: known.type, options: member.choice && options && !isAsPlanned ? options : known.options };
    }
    return options ? { type: isNullable(type) ? "String?" : "String", options } : { type: intentTypeOf(type) };
  }

  #defaultOf({ type, initial }: Variable, member?: Member): Field["defaultValue"] {
    if (member && initial === member.initial) return member.field.defaultValue;
    if (initial === undefined) return undefined;
    const option = this.#enums.get(nonNullable(type))?.get(initial.slice(initial.indexOf(".") + 1));
    return option ?? literalValue(initial);
  }

  read(variables: Variable[], members: Member[]): Field[] {
    return variables.map((variable) => {
      const member = members.find(({ name }) => name === variable.name);
      return {
        name: member?.field.name ?? this.newName(variable.name),
        ...this.#typeOf(variable, member),
        description: variable.comment,
        defaultValue: this.#defaultOf(variable, member),
      };
    });
  }
}
