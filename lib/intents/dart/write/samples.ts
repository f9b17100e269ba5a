import { wordsOf } from "../../names";
import { type Blueprint, planDart, type ValueClass } from "../plan/blueprint";
import type { Member } from "../plan/members";
import { COLLECTIONS, isNullable, nonNullable, partsOf } from "../plan/types";
import { call, type Code, listOf, mapOf, named } from "../source/code";
import { stringLiteral } from "../source/text";

const MAX_NESTING = 3;

/** Two different values of each type. */
const VALUES = new Map(
  Object.entries({
    BigInt: ["BigInt.one", "BigInt.two"],
    bool: ["true", "false"],
    Color: ["const Color(0xFF336699)", "const Color(0xFF993366)"],
    DateTime: ["DateTime.utc(2025, 1, 15)", "DateTime.utc(2025, 6, 30)"],
    double: ["1.5", "2.5"],
    Duration: ["const Duration(seconds: 1)", "const Duration(seconds: 2)"],
    dynamic: ["'value'", "'other value'"],
    EdgeInsets: ["EdgeInsets.zero"],
    Function: ["() {}"],
    IconData: ["Icons.star"],
    int: ["1", "2"],
    num: ["1", "2"],
    Object: ["'value'", "'other value'"],
    Stream: ["const Stream.empty()"],
    TextStyle: ["const TextStyle()"],
    Uint8List: ["Uint8List(0)"],
    Uri: ["Uri.https('example.com')", "Uri.https('example.org')"],
    ValueChanged: ["(_) {}"],
    "void Function()": ["() {}"],
    VoidCallback: ["() {}"],
    Widget: ["const SizedBox()"],
  }),
);

function sampleText(name: string, second: boolean): string {
  const words = wordsOf(name);
  if (words.includes("email")) return second ? "grace@example.com" : "ada@example.com";
  if (words.includes("url")) return second ? "https://example.org" : "https://example.com";
  return `${second ? "other" : "sample"} ${words.join(" ")}`;
}

/** Makes example values for mocks and tests. A type that it cannot build has none. */
export class Sampler {
  readonly #root: Blueprint;
  readonly #plan: Blueprint;
  readonly #depth: number;

  constructor(plan: Blueprint, root = plan, depth = 0) {
    this.#root = root;
    this.#plan = plan;
    this.#depth = depth;
  }

  /** Whether the name can be written in the root's files and mean there what it means here. */
  #isVisible(name: string): boolean {
    return this.#plan === this.#root || this.#root.types.borrow(name, this.#plan.paths.code);
  }

  #instance(name: string): Code | undefined {
    const plan = this.#plan;
    if (this.#depth >= MAX_NESTING) return undefined;
    const own = [...(plan.form === "value" ? [plan] : []), ...plan.shapes].find((value) => value.name === name);
    if (own) return this.#isVisible(name) ? new Sampler(plan, this.#root, this.#depth + 1).construct(own) : undefined;
    const choice = plan.choices.find((each) => each.name === name);
    if (choice) return this.#isVisible(name) ? `${name}.${choice.values[0]?.name}` : undefined;
    const neighbour = plan.types.neighbours.get(name)?.intent;
    return neighbour && new Sampler(planDart(neighbour, plan.context), this.#root, this.#depth + 1).#instance(name);
  }

  #isDeclared(name: string): boolean {
    const { name: own, shapes, choices, types } = this.#plan;
    return name === own || types.neighbours.has(name) || [...shapes, ...choices].some((each) => each.name === name);
  }

  /** `second` asks for a value unequal to the first. `label` is the field's name, which strings repeat. */
  ofType(type: string, label: string, second = false): Code | undefined {
    const { name = nonNullable(type), types } = partsOf(type);
    const [first = "dynamic", last = "dynamic"] = types;
    const choice = this.#plan.choices.find((each) => each.name === name);
    if (choice && second) return choice.values[1] && `${name}.${choice.values[1].name}`;
    if (this.#isDeclared(name)) return second ? undefined : this.#instance(name);
    if (this.#plan.types.placeholders.has(name)) return VALUES.get("Object")?.[Number(second)];
    if (name === "String") return stringLiteral(sampleText(label, second));
    if (!COLLECTIONS.includes(name)) return VALUES.get(name)?.[Number(second)];

    // Only plain values fill a collection, which keeps a recursive type finite.
    const item = (inner: string) => {
      const value = this.#isDeclared(partsOf(inner).name ?? "") ? undefined : this.ofType(inner, label);
      return typeof value === "string" && !value.endsWith("{}") ? value : undefined;
    };
    const [key, value] = [item(first), item(last)];
    if (name === "List" || name === "Iterable") return second ? key && "[]" : listOf([key]);
    if (name === "Set") return second ? key && "{}" : mapOf(key ? [key] : []);
    if (!key || !value) return second ? undefined : "{}";
    return second ? "{}" : mapOf([named(key, value)]);
  }

  of(member: Member, second = false): Code | undefined {
    return this.ofType(member.type, member.name, second);
  }

  /** The least that a variable of the type can hold. */
  orNull(type: string, label: string): Code | undefined {
    return isNullable(type) ? "null" : this.ofType(type, label);
  }

  /** Values for the required members, if each has one. */
  argumentsFor(members: Member[]): Code[] | undefined {
    const given: Code[] = [];
    for (const member of members.filter(({ required }) => required)) {
      const value = this.of(member);
      if (!value) return undefined;
      given.push(named(member.name, value));
    }
    return given;
  }

  construct({ name, members }: ValueClass): Code | undefined {
    const given = this.argumentsFor(members);
    return given && call(name, ...given);
  }
}
