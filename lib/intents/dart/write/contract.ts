import { type Blueprint, isCommand } from "../plan/blueprint";
import { arrow, block, type Code, documented, positionalParameters, spaced, statement, typed } from "../source/code";
import { commentOf, memberComment, methodComment, signatureOf, writeConstants } from "./declarations";
import type { Todo } from "./file";

const getterOf = (type: string, name: string, initial?: string) =>
  statement(typed(type, initial === undefined ? `get ${name}` : arrow(`get ${name}`, initial)));

export const handleSignature = ({ name }: Blueprint) =>
  typed("Future<void>", positionalParameters("handle", [`${name} command`]));

function streamMembers({ name }: Blueprint): Code[] {
  const signature = (returns: string, method: string) =>
    typed(returns, positionalParameters(method, [`Stream<${name}> commands`]));
  return [
    documented(
      "Override this to debounce, filter or merge the commands.",
      block(signature(`Stream<${name}>`, "transform"), ["return commands;"]),
    ),
    documented(
      "Handles the commands one at a time, in order.",
      block(signature("Stream<void>", "bind"), ["return transform(commands).asyncMap(handle);"]),
    ),
  ];
}

/** The abstract class: an API, a command's handler, or the behaviour that goes with a value or a widget. */
export function writeContract(plan: Blueprint): Code | undefined {
  const { intent, contract, name } = plan;
  if (!contract) return undefined;
  const isMain = plan.form === "interface";
  const members = [
    ...(isMain ? writeConstants(plan) : []),
    ...(isMain ? plan.members : []).map((each) =>
      documented(memberComment(each), getterOf(each.type, each.name, each.initial)),
    ),
    ...plan.prose.map((each) => documented(each.text, getterOf("Object?", each.name))),
    isCommand(intent) && statement(handleSignature(plan)),
    ...(intent.kind === "reactiveCommand" ? streamMembers(plan) : []),
    ...plan.methods.map((method) => documented(methodComment(method), statement(signatureOf(method)))),
  ];
  const role = isCommand(intent) ? `Carries out a [${name}].` : `What the intent says that a [${name}] does.`;
  const keywords = intent.kind === "reactiveCommand" ? "abstract class" : "abstract interface class";
  return documented(isMain ? commentOf(plan) : role, block(`${keywords} ${contract}`, spaced(members)));
}

export function abstractMembers({ intent, contract, prose, methods }: Blueprint): Todo[] {
  const members = [
    ...prose,
    ...(isCommand(intent) ? [{ name: "handle", text: intent.meaning }] : []),
    ...methods.map(({ name, operation }) => ({ name, text: operation.description ?? operation.name })),
  ];
  return members.map(({ name, text }) => ({
    kind: "abstract member",
    artifact: "code",
    name: `${contract}.${name}`,
    text,
  }));
}
