import type { Blueprint } from "../plan/blueprint";
import { labelOf } from "../plan/identifiers";
import type { Choice, Member, Method } from "../plan/members";
import { assign, block, call, type Code, documented, ended, enumOf, lines } from "../source/code";
import { namedParameters, spaced, statement, typed } from "../source/code";
import { oneLine, stringLiteral } from "../source/text";

export const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join("\n\n");

export const commentOf = ({ intent }: Blueprint) => paragraphs(intent.meaning, intent.description);

/** The description, and whatever else the intent says that the declaration cannot. */
export function memberComment({ field, choice, initial }: Member): string {
  return paragraphs(
    field.description,
    !choice && !!field.options?.length && `One of: ${field.options.join(", ")}.`,
    initial === undefined && field.defaultValue !== undefined && `Usually ${field.defaultValue}.`,
  );
}

export function writeEnum({ name, values }: Choice): Code {
  const isSpelledOut = values.every((value) => value.name === value.text);
  if (isSpelledOut && !values.some((value) => value.description)) {
    return enumOf(
      name,
      values.map((value) => value.name),
    );
  }
  const constants = values.flatMap((value, index) => {
    const constant = isSpelledOut ? value.name : call(value.name, stringLiteral(value.text));
    const end = isSpelledOut || index < values.length - 1 ? "," : ";";
    const declared = documented(value.description, ended(constant, end));
    return index > 0 && value.description ? ["", declared] : [declared];
  });
  const value = [`const ${name}(this.value);`, documented("As the intent spells it.", "final String value;")];
  return block(`enum ${name}`, spaced([lines(...constants), ...(isSpelledOut ? [] : value)]));
}

export const writePlaceholders = ({ types }: Blueprint) =>
  [...types.placeholders].map(([name, arity]) => {
    const parameters = Array.from({ length: arity }, (_, index) => `T${index + 1}`).join(", ");
    const alias = statement(assign(`typedef ${name}${parameters && `<${parameters}>`}`, "Object"));
    return lines("// TODO: Describe this type in an intent, or import it.", alias);
  });

/** `prefix` stands before the name: `this.` in a constructor. */
function withDefault({ name, initial }: Member, prefix = ""): Code {
  return initial === undefined ? prefix + name : assign(prefix + name, initial);
}

export function writeConstructor(name: string, members: Member[], ...inherited: string[]): Code {
  const required = members.filter((member) => member.required).map((member) => `required this.${member.name}`);
  const optional = members.filter((member) => !member.required).map((member) => withDefault(member, "this."));
  const parameters = [...inherited, ...required, ...optional];
  return statement(namedParameters(`const ${name}`, parameters));
}

export function writeFields(members: Member[]): Code[] {
  const fields = members.map((member) =>
    documented(memberComment(member), statement(typed(`final ${member.type}`, member.name))),
  );
  return members.length === 0 || members.some(memberComment) ? fields : [lines(...fields)];
}

export const parameterOf = (member: Member) =>
  typed(member.required ? `required ${member.type}` : member.type, withDefault(member));

export const signatureOf = ({ name, parameters, returns }: Method) =>
  typed(returns, namedParameters(name, parameters.map(parameterOf)));

export function methodComment({ operation, parameters }: Method): string {
  const described = parameters.filter(memberComment).map((each) => `- [${each.name}]: ${oneLine(memberComment(each))}`);
  return paragraphs(
    operation.description ?? (described.length > 0 && `${labelOf(operation.name)}.`),
    described.join("\n"),
  );
}

export function writeConstants({ constants }: Blueprint): Code[] {
  const groups = Map.groupBy(constants, ({ keys }) => (keys.length > 1 ? keys[0] : ""));
  return [...groups.values()].map((group) =>
    lines(...group.map(({ name, code }) => statement(assign(`static const ${name}`, code)))),
  );
}
