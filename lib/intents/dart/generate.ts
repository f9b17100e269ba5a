import type { ArtifactType, Intent } from "../intent";
import { type Blueprint, planDart } from "./plan/blueprint";
import type { DartContext } from "./plan/type-table";
import { block, type Code, documented, spaced } from "./source/code";
import { printCode } from "./source/layout";
import { abstractMembers, writeContract } from "./write/contract";
import { commentOf, writeConstants, writeEnum, writePlaceholders } from "./write/declarations";
import { type DartFile, type Todo, writeFile } from "./write/file";
import { writeMocks } from "./write/mock";
import { writeValidate } from "./write/rules";
import { writeTests } from "./write/tests";
import { writeBrandTheme } from "./write/theme";
import { DEEP_EQUALITY, isCollection, writeValueClass } from "./write/value-class";
import { writeWidget } from "./write/widget";

export interface GeneratedDart {
  files: Record<ArtifactType, DartFile>;
  todo: Todo[];
  /** The library's other Dart files that the code imports. They may not have been generated yet. */
  imports: string[];
  needsFlutter: boolean;
}

/** The intent's own class, where that is neither a widget nor its contract. */
function writeOwnClass(plan: Blueprint): Code | undefined {
  const [comment, statics] = [commentOf(plan), writeConstants(plan)];
  if (plan.form === "value") return writeValueClass(plan, { comment, statics, methods: writeValidate(plan) });
  if (plan.form !== "constants") return undefined;
  return documented(comment, block(`abstract final class ${plan.name}`, spaced(statics)));
}

function writeCode(plan: Blueprint, widget?: Code): Code[] {
  const values = [...(plan.form === "value" ? [plan] : []), ...plan.shapes];
  return [
    widget ?? writeOwnClass(plan),
    plan.themeClass && writeBrandTheme(plan),
    writeContract(plan),
    ...plan.shapes.map((shape) => writeValueClass(shape)),
    ...[...plan.choices, ...(plan.states ? [plan.states.choice] : [])].map(writeEnum),
    ...writePlaceholders(plan),
    values.some(({ members }) => members.some(isCollection)) ? DEEP_EQUALITY : undefined,
  ].flatMap((declaration) => declaration || []);
}

/** Whether the code of an intent that this one leads to, however far away, needs Flutter. */
function importsFlutter(plan: Blueprint): boolean {
  const reached = new Set([plan.intent]);
  for (const intent of reached) {
    const { types, form, themeClass, constants } = planDart(intent, plan.context);
    const hasColors = constants.some(({ code }) => printCode(code).startsWith("Color("));
    if (form === "widget" || themeClass || hasColors || types.namesFlutter) return true;
    for (const neighbour of types.neighbours.values()) if (neighbour.intent) reached.add(neighbour.intent);
  }
  return false;
}

/** An intent's code, mock and test. The same intent and context always give the same bytes. */
export function generateDart(intent: Intent, context: DartContext = {}): GeneratedDart {
  const plan = planDart(intent, context);
  const widget = plan.form === "widget" ? writeWidget(plan) : undefined;
  const code = writeFile(plan, "code", writeCode(plan, widget?.code));
  const mock = writeFile(plan, "mock", writeMocks(plan), { siblings: [code.file] });

  const needsFlutter = code.needsFlutter || mock.needsFlutter || importsFlutter(plan);
  const tests = writeTests(plan, widget);
  const test = writeFile(plan, "test", tests.declarations, {
    siblings: [code.file, mock.file],
    testPackage: needsFlutter ? "package:flutter_test/flutter_test.dart" : "package:test/test.dart",
  });

  const placeholders: Todo[] = [
    ...[...plan.types.placeholders.keys()].map((name) => ({
      kind: "placeholder type" as const,
      name,
      text: "No intent or Dart file in the library declares it, so it is an alias of Object.",
    })),
    ...(widget?.placeholders ?? []).map((part) => ({ kind: "placeholder widget" as const, ...part })),
  ].map((todo) => ({ ...todo, artifact: "code" }));
  return {
    files: { code: code.file, mock: mock.file, test: test.file },
    todo: [...abstractMembers(plan), ...placeholders, ...tests.todo],
    imports: code.imports,
    needsFlutter,
  };
}
