import { wordsOf } from "../../names";
import { textOf } from "../../reading/values";
import type { Blueprint } from "../plan/blueprint";
import type { Member } from "../plan/members";
import { arrow, block, call, type Code, construct, documented, lines, listOf } from "../source/code";
import { spaced, statement, switchOf, typed } from "../source/code";
import { stringLiteral } from "../source/text";
import { commentOf, paragraphs, writeConstructor, writeFields } from "./declarations";
import { type Assembly, buttonFor, type Part, partsOfWidget, valuesOf } from "./widget-parts";
import { withTodo, writePart, writeShownField } from "./widget-parts";
import { lengthOf, paddingOf } from "./widget-styles";

const TAP = /\b(tap|tapped|click|clicked|press|pressed|select|selected)\b/;
const BUTTON_EVENT = /^(.+?)\s+button\b/i;
const WAITING = /^(loading|busy|pending)$/i;

/** The members that the states and the interactions add. */
export function widgetInputs({ states, callbacks }: Blueprint): Member[] {
  const input = (name: string, type: string, description: string, initial?: string): Member => ({
    field: { name, type, description },
    name,
    type,
    initial,
    required: false,
  });
  const inputs = callbacks.map(({ name, interaction: { description, triggers } }) =>
    input(name, "VoidCallback?", paragraphs(description, triggers.length > 0 && `Triggers ${triggers.join(", ")}.`)),
  );
  if (!states) return inputs;
  const { name, values } = states.choice;
  const initial = values.find((value) => !WAITING.test(value.text)) ?? values[0];
  return [input(states.name, name, "Which of its states it shows.", `${name}.${initial?.name}`), ...inputs];
}

function containerOf(layout: Record<string, unknown>, parts: Part[]): string {
  const type = textOf(layout.type) ?? "";
  if (["Row", "ListView", "Stack", "Wrap"].includes(type)) return type;
  const isBesideOthers = ({ values }: Part) => values.position === "left" || values.position === "right";
  return Array.isArray(layout.columns) || parts.some(isBesideOthers) ? "Row" : "Column";
}

function childrenOf(plan: Blueprint, parts: Part[], container: string, assembly: Assembly): Code[] {
  const isRow = container === "Row";
  const built = parts.map((part) => {
    const before = assembly.placeholders.length;
    const code = writePart(plan, part, assembly, isRow);
    const share = Number(part.values.width);
    const flex = isRow && share >= 0.01 && share < 1 && String(Math.round(share * 100));
    const child = flex ? construct("Expanded", { flex, child: code }) : code;
    const isPushedRight = isRow && part.values.position === "right";
    return [
      ...(isPushedRight ? ["const Spacer()"] : []),
      assembly.placeholders.length > before ? withTodo(part.name, child) : child,
    ];
  });
  const isInPart = ({ name, type }: Member) =>
    type === "String" && parts.some((part) => part.values.type === "Text" && wordsOf(part.name).includes(name));
  const fields = plan.members.flatMap((member) => (isInPart(member) ? [] : (writeShownField(member) ?? [])));
  const buttons = plan.callbacks.flatMap(({ name, interaction }) => {
    const label = BUTTON_EVENT.exec(interaction.event)?.[1];
    return label && !assembly.wired.has(name) ? [buttonFor(name, label, assembly)] : [];
  });
  return [...fields, ...built.flat(), ...buttons];
}

function contentOf(plan: Blueprint, assembly: Assembly): Code {
  const layout = valuesOf(plan.intent.settings.layout);
  const parts = partsOfWidget(plan);
  const container = containerOf(layout, parts);
  const children = childrenOf(plan, parts, container, assembly);
  const emptyMessage = textOf(valuesOf(layout.emptyState).message);
  if (children.length === 0) assembly.placeholders.push({ name: "build", text: plan.intent.meaning });
  if (children.length === 0 && emptyMessage)
    children.push(withTodo("the items", call("const Text", stringLiteral(emptyMessage))));
  if (children.length === 0) return "const Placeholder()";
  const isColumn = container === "Column";
  return construct(container, {
    mainAxisSize: isColumn && "MainAxisSize.min",
    crossAxisAlignment: isColumn && `CrossAxisAlignment.${layout.crossAxisAlignment === "center" ? "center" : "start"}`,
    spacing: container !== "Stack" && container !== "ListView" && lengthOf(layout.spacing),
    children: listOf(children),
  });
}

function bodyOf(plan: Blueprint, assembly: Assembly): Code {
  const layout = valuesOf(plan.intent.settings.layout);
  let body = contentOf(plan, assembly);
  const padding = paddingOf(layout.padding);
  if (padding) body = construct("Padding", { padding, child: body });
  const size = { width: lengthOf(layout.width), height: lengthOf(layout.height) };
  if (size.width || size.height) body = construct("SizedBox", { ...size, child: body });

  // With a button inside, a tap on the whole would be ambiguous.
  const onTap = assembly.wired.size === 0 && plan.callbacks.find(({ name }) => TAP.test(wordsOf(name).join(" ")))?.name;
  if (!onTap) return body;
  assembly.wired.set(onTap, { finder: "find.byType(InkWell).first" });
  return construct("InkWell", { onTap, child: body });
}

function buildMethods({ states }: Blueprint, body: Code): Code[] {
  const method = (signature: string, value: Code) => block(signature, [statement(typed("return", value, "    "))]);
  const build = (value: Code) => lines("@override", method("Widget build(BuildContext context)", value));
  const waiting = states?.choice.values.filter((value) => WAITING.test(value.text)) ?? [];
  if (!states || waiting.length === 0 || waiting.length === states.choice.values.length) return [build(body)];
  const spinner = construct("const Center", { child: "CircularProgressIndicator()" });
  const cases = states.choice.values.map((value) =>
    arrow(`${states.choice.name}.${value.name}`, waiting.includes(value) ? spinner : "_buildContent()"),
  );
  return [build(switchOf(states.name, cases)), method("Widget _buildContent()", body)];
}

export function writeWidget(plan: Blueprint): { code: Code } & Assembly {
  const assembly: Assembly = { placeholders: [], wired: new Map() };
  const members = [...plan.members, ...widgetInputs(plan)];
  const declarations = [
    writeConstructor(plan.name, members, "super.key"),
    ...writeFields(members),
    ...buildMethods(plan, bodyOf(plan, assembly)),
  ];
  const head = typed(`class ${plan.name}`, "extends StatelessWidget", "    ");
  return { code: documented(commentOf(plan), block(head, spaced(declarations))), ...assembly };
}
