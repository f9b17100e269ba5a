import type { Intent } from "../../intent";
import type { Blueprint } from "../plan/blueprint";
import type { Member } from "../plan/members";
import { COLLECTIONS, isNullable, partsOf } from "../plan/types";
import { block, type Code, documented, lines, listOf, statement } from "../source/code";
import { PAGE_WIDTH } from "../source/layout";
import { literalValue, stringLiteral } from "../source/text";

type Validation = Intent["validations"][number];

const OPPOSITES: Record<string, string> = { "==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const HAVE_LENGTH = ["String", ...COLLECTIONS];

const findMember = (members: Member[], written = "") =>
  members.find(({ name, field, type }) => (name === written || field.name === written) && !isNullable(type));

/** A literal, a field or a field's length, as source and with its kind. */
function operandOf(written: string, members: Member[]): { source: string; type: string } | undefined {
  if (/^-?\d{1,15}(\.\d{1,15})?$/.test(written)) return { source: written, type: "num" };
  const literal = literalValue(written);
  if (typeof literal === "string") return { source: stringLiteral(literal), type: "String" };
  if (typeof literal === "boolean") return { source: written, type: "bool" };

  const [, name, length] = /^(\w+)(\.length)?$/.exec(written) ?? [];
  const member = findMember(members, name);
  if (!member) return undefined;
  if (!length) return { source: member.name, type: member.type.replace(/^(int|double)$/, "num") };
  const hasLength = HAVE_LENGTH.includes(partsOf(member.type).name ?? "");
  return hasLength ? { source: member.name + length, type: "num" } : undefined;
}

/** The condition under which the rule is broken, if it is a simple expression about the fields. It is never copied. */
function breachOf(rule: string, members: Member[]): string | undefined {
  const [, left = "", operator = "", right = ""] = /^([\w.]+) ?([=!<>]=|[<>]) ?(.+)$/.exec(rule) ?? [];
  const [a, b] = [operandOf(left, members), operandOf(right, members)];
  if (a && b && a.type === b.type) {
    const comparable = operator === "==" || operator === "!=" ? ["num", "String", "bool"] : ["num"];
    return comparable.includes(a.type) ? `${a.source} ${OPPOSITES[operator]} ${b.source}` : undefined;
  }

  const [, negated, name, test = "", argument = ""] = /^(!?)(\w+)\.(\w+)(?:\((.+)\))?$/.exec(rule) ?? [];
  const member = findMember(members, name);
  if (!member || !HAVE_LENGTH.includes(partsOf(member.type).name ?? "")) return undefined;
  if (/^is(Not)?Empty$/.test(test) && !argument) {
    return `${member.name}.${(test === "isEmpty") === Boolean(negated) ? "isEmpty" : "isNotEmpty"}`;
  }
  const text = operandOf(argument, members);
  if (member.type !== "String" || text?.type !== "String" || !/^(contains|startsWith|endsWith)$/.test(test)) return;
  return `${negated ? "" : "!"}${member.name}.${test}(${text.source})`;
}

/** The validations that became code, and those that are only prose. */
export function sortValidations({ intent, form, members }: Blueprint) {
  const checked: { breach: string; message: string }[] = [];
  const prose: Validation[] = [];
  for (const validation of intent.validations) {
    const breach = form === "value" ? breachOf(validation.rule, members) : undefined;
    if (breach) checked.push({ breach, message: validation.message ?? `Expected ${validation.rule}` });
    else prose.push(validation);
  }
  return { checked, prose };
}

export function writeValidate(plan: Blueprint): Code[] {
  const { checked } = sortValidations(plan);
  if (checked.length === 0) return [];
  const entries = checked.map(({ breach, message }) => {
    const [condition, text] = [`if (${breach})`, stringLiteral(message)];
    const fits = `      ${condition} ${text},`.length <= PAGE_WIDTH;
    return fits ? `${condition} ${text}` : lines(condition, `  ${text}`);
  });
  const body = statement(listOf(entries, "return ["));
  return [documented("The message of each rule that these values break.", block("List<String> validate()", [body]))];
}
