import type { ValueClass } from "../plan/blueprint";
import type { Member } from "../plan/members";
import { COLLECTIONS, nullable, partsOf } from "../plan/types";
import { arrow, block, call, chain, type Code, documented, lines, listOf, named } from "../source/code";
import { namedParameters, spaced, statement, typed } from "../source/code";
import { PAGE_WIDTH } from "../source/layout";
import { writeConstructor, writeFields } from "./declarations";

const MAX_HASH_ARGUMENTS = 20;

export const isCollection = ({ type }: Member) => COLLECTIONS.includes(partsOf(type).name ?? "");

/** Written into a file whose classes hold collections, so that it depends on no package. */
export const DEEP_EQUALITY = `bool _deepEquals(Object? a, Object? b) {
  if (a is Set && b is Set) return a.length == b.length && a.containsAll(b);
  if (a is Map && b is Map) {
    return _deepEquals(a.keys.toSet(), b.keys.toSet()) &&
        a.keys.every((key) => _deepEquals(a[key], b[key]));
  }
  if (a is Iterable && b is Iterable && a is! Set && b is! Set) {
    final rest = b.iterator;
    return a.length == b.length &&
        a.every((item) => rest.moveNext() && _deepEquals(item, rest.current));
  }
  return a == b;
}

int _deepHash(Object? value) => switch (value) {
  Map() => Object.hashAllUnordered(value.values.map(_deepHash)),
  Set() => Object.hashAllUnordered(value),
  Iterable() => Object.hashAll(value.map(_deepHash)),
  _ => value.hashCode,
};`;

function copyWith({ name, members }: ValueClass): Code {
  const parameters = members.map((member) => typed(nullable(member.type), member.name));
  const values = members.map((member) => named(member.name, chain("??", [member.name, `this.${member.name}`])));
  return block(typed(name, namedParameters("copyWith", parameters)), [statement(call(`return ${name}`, ...values))]);
}

function equality({ name, members }: ValueClass): Code {
  const comparisons = members.map((member) => {
    const own = member.name === "other" ? "this.other" : member.name;
    return isCollection(member) ? `_deepEquals(other.${member.name}, ${own})` : `other.${member.name} == ${own}`;
  });
  return statement(arrow("bool operator ==(Object other)", chain("&&", [`other is ${name}`, ...comparisons])));
}

function hashCode({ members }: ValueClass): Code {
  const values = members.map((member) => (isCollection(member) ? `_deepHash(${member.name})` : member.name));
  const [first = "runtimeType"] = values;
  let hash: Code = first.includes("(") ? first : `${first}.hashCode`;
  if (values.length > MAX_HASH_ARGUMENTS) hash = call("Object.hashAll", listOf(values));
  else if (values.length > 1) hash = call("Object.hash", ...values);
  return statement(arrow("int get hashCode", hash));
}

function toString({ name, members }: ValueClass): Code {
  const parts = members.map((member) => `${member.name}: $${member.name}`);
  const whole = `'${name}(${parts.join(", ")})'`;
  if (parts.length < 2 || `      ${whole};`.length <= PAGE_WIDTH) return statement(arrow("String toString()", whole));
  const pieces = parts.map((part, index) => (index < parts.length - 1 ? `    '${part}, '` : `    '${part})';`));
  return lines("String toString() =>", `    '${name}('`, ...pieces);
}

interface Additions {
  comment?: string;
  statics?: Code[];
  methods?: Code[];
}

export function writeValueClass(value: ValueClass, { comment, statics = [], methods = [] }: Additions = {}): Code {
  const members = [
    writeConstructor(value.name, value.members),
    ...statics,
    ...writeFields(value.members),
    ...methods,
    value.members.length > 0 && copyWith(value),
    ...[equality, hashCode, toString].map((write) => lines("@override", write(value))),
  ];
  return documented(comment, block(`class ${value.name}`, spaced(members)));
}
