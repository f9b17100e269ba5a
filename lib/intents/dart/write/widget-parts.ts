import { wordsOf } from "../../names";
import { isMap, listOf as itemsOf, proseOf, textOf, type YamlMap } from "../../reading/values";
import { type Blueprint, planDart } from "../plan/blueprint";
import { labelOf, typeName } from "../plan/identifiers";
import type { Member } from "../plan/members";
import { isNullable, nonNullable } from "../plan/types";
import { call, type Code, construct, lines, typed } from "../source/code";
import { oneLine, stringLiteral } from "../source/text";
import { iconOf, lengthOf, textStyleOf } from "./widget-styles";

/** Something that the intent says that the widget contains. */
export interface Part {
  name: string;
  /** Its settings, with those under `params` brought up. */
  values: YamlMap;
}

/** The widget's children, with what they leave for a person to do and which callbacks they call. */
export interface Assembly {
  placeholders: { name: string; text: string }[];
  wired: Map<string, { finder: string }>;
}

export const valuesOf = (value: unknown): YamlMap =>
  isMap(value) ? { ...value, ...(isMap(value.params) && value.params) } : { description: value };

function namedParts(value: unknown): Part[] {
  const fromMap = (map: YamlMap) => Object.entries(map).map(([name, inner]) => ({ name, values: valuesOf(inner) }));
  if (isMap(value)) return fromMap(value);
  return itemsOf(value).flatMap((item) => {
    const name = textOf(isMap(item) ? (item.name ?? item.id ?? item.type) : item);
    if (name) return [{ name, values: isMap(item) ? valuesOf(item) : { type: name } }];
    return isMap(item) ? fromMap(item) : [];
  });
}

export function partsOfWidget({ intent: { settings } }: Blueprint): Part[] {
  const { layout, components, children, ...others } = settings;
  const inLayout = Object.entries(valuesOf(layout)).filter(([key]) => /(^|_)(components|children|columns)$/.test(key));
  const isWidget = ({ values }: Part) => typeof values.type === "string" && !/(Handler|Controller)$/.test(values.type);
  return [
    ...inLayout.flatMap(([, value]) => namedParts(value)),
    ...[components, children].flatMap(namedParts),
    ...namedParts(others).filter(isWidget),
  ];
}

/** The callback whose event shares a word with the part, or the only one that is left. */
function callbackFor(plan: Blueprint, part: Part, { wired }: Assembly): string | undefined {
  const free = plan.callbacks.filter(({ name }) => !wired.has(name));
  const words = wordsOf(`${part.name} ${proseOf(part.values.icon)}`).filter((word) => word !== "button");
  const sharing = free.find(({ name }) => wordsOf(name).some((word) => word !== "on" && words.includes(word)));
  return (sharing ?? (free.length === 1 ? free[0] : undefined))?.name;
}

export function buttonFor(callback: string | undefined, label: string, { wired }: Assembly): Code {
  if (callback) wired.set(callback, { finder: `find.text(${stringLiteral(label)})` });
  return construct("FilledButton", { onPressed: callback ?? "null", child: call("const Text", stringLiteral(label)) });
}

function iconButton(plan: Blueprint, part: Part, assembly: Assembly): Code {
  const { tooltip, icon, size } = part.values;
  const onPressed = callbackFor(plan, part, assembly);
  const label = textOf(isMap(tooltip) ? Object.values(tooltip)[0] : tooltip) ?? labelOf(part.name);
  if (onPressed) assembly.wired.set(onPressed, { finder: `find.byTooltip(${stringLiteral(label)})` });
  return construct("IconButton", {
    onPressed: onPressed ?? "null",
    tooltip: stringLiteral(label),
    iconSize: lengthOf(size),
    icon: `const Icon(${iconOf(icon)})`,
  });
}

function text(plan: Blueprint, { name, values }: Part): Code {
  const shown = plan.members.find((member) => member.type === "String" && wordsOf(name).includes(member.name));
  const settings = {
    maxLines: Number.isInteger(values.maxLines) && lengthOf(values.maxLines),
    overflow: values.overflow === "ellipsis" && "TextOverflow.ellipsis",
    style: textStyleOf(values.style ?? values.typography, shown ? "const " : ""),
  };
  if (shown) return construct("Text", settings, shown.name);
  return construct("const Text", settings, stringLiteral(textOf(values.text) ?? labelOf(name)));
}

/** Another intent's widget, if it can be built with nothing. */
function neighbourWidget(plan: Blueprint, { name, values }: Part): string | undefined {
  const neighbour = plan.types.findNeighbour(typeName(textOf(values.type) ?? name));
  if (neighbour?.intent?.kind !== "ui") return undefined;
  const isComplete = planDart(neighbour.intent, plan.context).members.every((member) => !member.required);
  return isComplete ? `const ${neighbour.name}()` : undefined;
}

export function writePart(plan: Blueprint, part: Part, assembly: Assembly, isRow: boolean): Code {
  const { name, values } = part;
  const type = textOf(values.type) ?? "";
  const isButton = /button$/i.test(type || name);
  const label = textOf(values.label ?? values.text);
  if (type === "IconButton" || (isButton && values.icon && !label)) return iconButton(plan, part, assembly);
  if (isButton) return buttonFor(callbackFor(plan, part, assembly), label ?? labelOf(name), assembly);
  if (type === "Text" || textOf(values.text)) return text(plan, part);
  if (type === "Icon") return `const Icon(${iconOf(values.icon)})`;
  if (type === "Divider") return isRow ? "const VerticalDivider()" : "const Divider()";
  const neighbour = neighbourWidget(plan, part);
  if (neighbour) return neighbour;

  const described = textOf(values.description) ?? (type || labelOf(name));
  assembly.placeholders.push({ name, text: described });
  return "const Placeholder(fallbackWidth: 48, fallbackHeight: 48)";
}

export const withTodo = (name: string, code: Code) => lines(`// TODO: Build ${oneLine(name)}.`, code);

/** A field that a person can read, as text, and a field that is a widget, as itself. */
export function writeShownField({ name, type, choice }: Member): Code | undefined {
  const base = nonNullable(type);
  const value = isNullable(type) ? `${name}!` : name;
  const shown = new Map([
    ["String", `Text(${value})`],
    ["Widget", value],
    ["List<Widget>", `...${value}`],
    ...["int", "double", "num", "DateTime"].map((plain) => [plain, `Text('$${name}')`] as const),
  ]).get(base);
  const code = choice ? `Text(${value}.name)` : shown;
  return code && (isNullable(type) ? typed(`if (${name} != null)`, code, "  ") : code);
}
