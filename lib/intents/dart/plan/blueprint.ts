import type { ArtifactType, Intent, Interaction } from "../../intent";
import { artifactPaths } from "../../paths";
import { isMap, listOf, textOf } from "../../reading/values";
import type { Code } from "../source/code";
import { flattenSettings, isAssetPath, type Setting, tokenLiteral, valueLiteral } from "./constants";
import { memberName, Scope, typeName } from "./identifiers";
import { type Choice, choiceOf, type Member, MemberPlanner, type Method } from "./members";
import { nameTypes, typeNamesOf } from "./type-names";
import { type DartContext, TypeTable } from "./type-table";

/** An immutable class: the intent's own, or one of its shapes. */
export interface ValueClass {
  name: string;
  members: Member[];
}

/** Every name that an intent's code has. The writers and the reader share it, so they cannot disagree. */
export interface Blueprint extends ValueClass {
  intent: Intent;
  context: DartContext;
  paths: Record<ArtifactType, string>;
  types: TypeTable;
  form: "value" | "widget" | "interface" | "constants";
  /** The abstract class that holds the operations and the properties that are only prose, if there is one. */
  contract?: string;
  shapes: ValueClass[];
  methods: Method[];
  choices: Choice[];
  prose: { name: string; text: string }[];
  constants: (Setting & { name: string; code: Code })[];
  /** A theme's tokens that have a name and no value. */
  openTokens: Setting[];
  callbacks: { name: string; interaction: Interaction }[];
  /** A widget's states, and the field that holds the present one. */
  states?: { name: string; choice: Choice };
  /** The class that holds the brand, for a theme. */
  themeClass?: string;
}

const WIDGET_MEMBERS = "build context createElement debugDescribeChildren debugFillProperties key toStringShort";

export const isCommand = ({ kind }: Intent) => kind === "command" || kind === "reactiveCommand";

function formOf(intent: Intent): Blueprint["form"] {
  if (intent.kind === "ui") return "widget";
  if (isCommand(intent) || (intent.fields.length > 0 && intent.kind !== "api")) return "value";
  return intent.kind === "theme" || intent.kind === "asset" ? "constants" : "interface";
}

function reservedMembers(intent: Intent): string[] {
  if (intent.kind === "ui") return WIDGET_MEMBERS.split(" ");
  return ["copyWith", "validate", ...(isCommand(intent) ? ["bind", "handle", "transform"] : [])];
}

function statesOf({ settings }: Intent) {
  const written = isMap(settings.states) ? Object.entries(settings.states) : [];
  const listed = written.map(([name, value]) => ({ ...(isMap(value) ? value : { description: value }), name }));
  return (isMap(settings.states) ? listed : listOf(settings.states)).flatMap((state) => {
    const text = textOf(isMap(state) ? state.name : state);
    return text ? [{ text, description: isMap(state) ? textOf(state.description) : undefined }] : [];
  });
}

/** Sorts what is neither a field nor an operation into values, names that await a value, and prose. */
function sortSettings(intent: Intent) {
  const holdsTokens = intent.kind === "theme" || intent.kind === "seed";
  const isValue = ({ text }: { text: string }) => isAssetPath(text) || (holdsTokens && !!tokenLiteral(text));
  if (intent.kind === "ui") return { prose: intent.prose, valued: [], openTokens: [] };

  const written = intent.prose.filter(isValue).map(({ name, text }) => ({ keys: [name], value: text }));
  const settings = [...written, ...flattenSettings(intent.settings)];
  const isOpen = ({ keys, value }: Setting) =>
    intent.kind === "theme" && Array.isArray(value) && typeof value[0] === "string" && !/font/i.test(keys.join());
  const codeOf = ({ keys, value }: Setting) => (holdsTokens && tokenLiteral(value, keys)) || valueLiteral(value);
  return {
    prose: intent.prose.filter((entry) => !isValue(entry)),
    valued: settings.filter((setting) => !isOpen(setting)).map((setting) => ({ ...setting, code: codeOf(setting) })),
    openTokens: settings.filter(isOpen),
  };
}

export function planDart(intent: Intent, context: DartContext = {}): Blueprint {
  const { scope: typeScope, className: name, shapeNames } = nameTypes(intent);
  const types = new TypeTable(intent, context);
  const planner = new MemberPlanner(types, typeScope, typeNamesOf(intent));
  const scope = new Scope(reservedMembers(intent));
  const form = formOf(intent);
  const { prose, valued, openTokens } = sortSettings(intent);

  const members = planner.members(intent.fields, name, scope);
  const shapes = intent.shapes.map(({ fields }, index) => {
    const shapeName = shapeNames[index] ?? name;
    return { name: shapeName, members: planner.members(fields, shapeName, new Scope(["copyWith"])) };
  });
  const isAsync = intent.kind === "api" || isCommand(intent);
  const methods = intent.operations.map((operation) => planner.method(operation, scope, isAsync));

  let contract = form === "interface" ? name : undefined;
  if (isCommand(intent)) contract = planner.newType(`${name}Handler`);
  else if (methods.length + prose.length > 0) contract ??= planner.newType(`${name}Behavior`);

  const states = form === "widget" ? statesOf(intent) : [];
  const callbackName = (event: string) => `on${typeName(event.replace(/^on(?=[A-Z_ ])/, ""), "Event")}`;
  return {
    intent,
    context,
    paths: artifactPaths(intent),
    types,
    form,
    name,
    contract,
    members,
    shapes,
    methods,
    choices: planner.choices,
    prose: prose.map(({ name: written, text }) => ({ name: scope.claim(memberName(written)), text })),
    constants: valued.map((setting) => ({ ...setting, name: scope.claim(memberName(setting.keys.join(" "))) })),
    openTokens,
    callbacks: (form === "widget" ? intent.interactions : [])
      .map((interaction) => ({ interaction, wanted: callbackName(interaction.event) }))
      // A property of the same name is that callback, with a type of the author's choosing.
      .filter(({ wanted }) => !members.some((member) => member.name === wanted))
      .map(({ interaction, wanted }) => ({ interaction, name: scope.claim(wanted) })),
    states:
      states.length > 0
        ? { name: scope.claim("status"), choice: choiceOf(planner.newType(`${name}Status`), states) }
        : undefined,
    themeClass: intent.kind === "theme" ? planner.newType(`${name.replace(/Theme$/, "Brand")}Theme`) : undefined,
  };
}
