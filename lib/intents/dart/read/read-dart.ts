import { AppError } from "@/lib/platform/errors";
import type { Field, Intent, Operation } from "../../intent";
import { snakeCase } from "../../names";
import { stemOf } from "../../paths";
import { type Blueprint, isCommand, planDart } from "../plan/blueprint";
import { typeName } from "../plan/identifiers";
import type { Member } from "../plan/members";
import { partsOf } from "../plan/types";
import { withoutText } from "../source/text";
import { type DeclaredClass, type DeclaredMethod, readDeclarations, type Variable } from "./declarations";
import { FieldReader, intentTypeOf, isSameType } from "./fields";
import { withSyntaxTree } from "./parser";
import { parsable, problemsIn } from "./syntax";

/** What an intent's typed properties should be, given its code. */
export interface DartProperties {
  className: string;
  fields: Field[];
  shapes: Intent["shapes"];
  operations: Operation[];
}

const BOILERPLATE =
  /^(copyWith|toString|toJson|toMap|toYaml|fromJson|fromMap|fromYaml|of|maybeOf|noSuchMethod|validate|build|createState|dispose)$/;
const RUNS_A_COMMAND = /^(handle|execute|call|run|bind|transform)$/;

const isPublic = ({ name }: { name: string }) => !name.startsWith("_");

function findMainClass({ name, intent }: Blueprint, classes: DeclaredClass[]): DeclaredClass {
  const candidates = classes.filter(isPublic);
  const names = [name, intent.name, typeName(stemOf(intent.path))].map((each) => each.toLowerCase());
  const [named] = names.flatMap((each) => candidates.filter((found) => found.name.toLowerCase() === each));
  const similar = candidates.filter((found) => found.name.toLowerCase().includes(name.toLowerCase()));
  const found = named ?? [similar, candidates].find((list) => list.length === 1)?.[0];
  if (found) return found;
  const others = candidates.length > 0 ? ` It declares ${candidates.map((each) => each.name).join(", ")}.` : "";
  throw new AppError("VALIDATION_ERROR", `The Dart code has no class named ${name}.${others}`, {
    suggestions: [`Pass the whole file that declares ${name}, or rename the intent after its class.`],
  });
}

/** Public fields, and the getters that stand in for fields that the intent has. */
function variablesOf(found: DeclaredClass, members: Member[], ignored: string[] = []): Variable[] {
  const isKnown = ({ name }: Variable) => members.some((member) => member.name === name);
  const exposesField = ({ name }: Variable) => found.fields.some((field) => field.name === `_${name}`);
  const getters = found.computed.filter((getter) => isKnown(getter) || exposesField(getter));
  return [...found.fields, ...getters].filter((variable) => isPublic(variable) && !ignored.includes(variable.name));
}

function operationOf(plan: Blueprint, declared: DeclaredMethod, reader: FieldReader): Operation {
  const method = findMethod(plan, declared);
  const { name: wrapper, types } = partsOf(declared.returns);
  const isAwaited = (plan.intent.kind === "api" || isCommand(plan.intent)) && wrapper === "Future";
  const returns = intentTypeOf(isAwaited ? (types[0] ?? "dynamic") : declared.returns);
  const isUnchanged = method && isSameType(declared.returns, method.returns);
  return {
    name: method?.operation.name ?? reader.newName(declared.name.replace(/^_/, "")),
    description: declared.comment,
    parameters: reader.read(declared.parameters, method?.parameters ?? []),
    returns: isUnchanged ? method.operation.returns : returns === "void" ? undefined : returns,
    internal: !isPublic(declared),
  };
}

const findMethod = ({ methods }: Blueprint, { name }: DeclaredMethod) => methods.find((each) => each.name === name);

function isOperation(plan: Blueprint, method: DeclaredMethod): boolean {
  if (findMethod(plan, method)) return true;
  if (BOILERPLATE.test(method.name) || (isCommand(plan.intent) && RUNS_A_COMMAND.test(method.name))) return false;
  const isInherited = method.overrides && plan.intent.kind !== "api";
  return method.isAbstract || (isPublic(method) && !isInherited);
}

function shapesOf(plan: Blueprint, others: DeclaredClass[], reader: FieldReader, code: string): Intent["shapes"] {
  const planned = plan.shapes.map((shape, index) => ({ ...shape, written: plan.intent.shapes[index] }));
  const declared = others.flatMap((found) => {
    const shape = planned.find(({ name }) => name === found.name);
    const fields = reader.read(variablesOf(found, shape?.members ?? []), shape?.members ?? []);
    const isData = isPublic(found) && found.interfaces.length === 0 && (found.parent ?? "Equatable") === "Equatable";
    const name = shape?.written?.name ?? snakeCase(found.name);
    return (shape || isData) && fields.length > 0 ? [{ name, fields }] : [];
  });
  // A shape that the code still names has moved to another file.
  const words = new Set(withoutText(code).match(/\w+/g));
  const moved = planned.filter(({ name }) => words.has(name) && !others.some((found) => found.name === name));
  return [...declared, ...moved.flatMap(({ written }) => written ?? [])];
}

/** Reads generated or hand-written Dart. Whatever the code leaves as it was keeps the intent's spelling. */
export async function readDart(intent: Intent, code: string): Promise<DartProperties> {
  const { classes, enums } = await withSyntaxTree(parsable(code), (root) => {
    const problems = problemsIn(root);
    if (!problems[0]) return readDeclarations(root);
    throw new AppError("VALIDATION_ERROR", `Line ${problems[0].line} of the Dart code: ${problems[0].message}`, {
      details: { problems },
      suggestions: ["Mend the syntax there, or pass the whole file if this is a part of one."],
    });
  });
  const plan = planDart(intent);
  const main = findMainClass(plan, classes);
  const contractNames = [plan.contract, `${main.name}Handler`, `${main.name}Behavior`];
  const contracts = classes.filter((found) => found !== main && contractNames.includes(found.name));
  const others = classes.filter((found) => found !== main && !contracts.includes(found));

  const written = [...intent.fields, ...intent.prose, ...intent.shapes.flatMap((shape) => shape.fields)];
  const reader = new FieldReader(
    enums,
    written.map(({ name }) => name),
  );
  const ignored = [...plan.prose, ...plan.callbacks, ...(plan.states ? [plan.states] : [])].map(({ name }) => name);
  const methods = [main, ...contracts].flatMap((found) => found.methods).filter((each) => isOperation(plan, each));
  return {
    className: main.name,
    fields: reader.read(variablesOf(main, plan.members, ignored), plan.members),
    shapes: shapesOf(plan, others, reader, code),
    operations: [...new Map(methods.map((each) => [each.name, each])).values()].map((each) =>
      operationOf(plan, each, reader),
    ),
  };
}
