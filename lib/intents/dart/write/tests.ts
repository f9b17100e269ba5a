import { type Blueprint, isCommand, type ValueClass } from "../plan/blueprint";
import { isAssetPath } from "../plan/constants";
import { labelOf } from "../plan/identifiers";
import { partsOf } from "../plan/types";
import { assign, block, call, type Code, construct, listOf, named, spaced, statement } from "../source/code";
import { oneLine, stringLiteral } from "../source/text";
import type { Todo } from "./file";
import { mockClassOf, mockFunctionOf, mockNames, publicMethods, unsampled } from "./mock";
import { sortValidations } from "./rules";
import { Sampler } from "./samples";
import { CONTRAST, themeTests } from "./theme";
import type { Assembly } from "./widget-parts";

interface Group {
  name: string;
  tests: Code[];
  /** What is only prose, each of which becomes a skipped test. */
  unwritten: string[];
}

const test = (description: string, body: Code[], head = "()") =>
  statement(call(head.includes("tester") ? "testWidgets" : "test", stringLiteral(description), block(head, body)));
const expect = (actual: Code, matcher: Code) => statement(call("expect", actual, matcher));
const firstSentence = (text: string) => /^.*?[.!?](?=\s|$)/.exec(oneLine(text))?.[0] ?? oneLine(text);

function valueTests(plan: Blueprint, value: ValueClass): Group {
  const group: Group = { name: value.name, tests: [], unwritten: [] };
  const [missing] = unsampled(plan, value);
  if (missing) return { ...group, unwritten: [`compares by value (needs a sample ${missing.type})`] };
  if (value.members.length === 0) return group;

  const original = statement(assign("final original", call(mockFunctionOf(value))));
  group.tests.push(
    test("equals its copy", [
      original,
      expect("original.copyWith()", "original"),
      expect("original.copyWith().hashCode", "original.hashCode"),
    ]),
  );
  for (const member of value.members) {
    const sampler = new Sampler(plan);
    const other = member.initial === undefined && sampler.of(member, true);
    if (!other) continue;
    const changed = statement(assign("final changed", call("original.copyWith", named(member.name, other))));
    group.tests.push(test(`differs by its ${member.name}`, [original, changed, expect("changed", "isNot(original)")]));
  }
  return group;
}

function handlerTest(plan: Blueprint): Code {
  const handled = `handler.${mockNames(plan).handled}`;
  const isReactive = plan.intent.kind === "reactiveCommand";
  const body = [
    statement(assign("final handler", call(mockClassOf(plan)))),
    statement(assign("final command", call(mockFunctionOf(plan)))),
    isReactive ? "await handler.bind(Stream.value(command)).drain<void>();" : "await handler.handle(command);",
    expect(handled, listOf(["command"])),
  ];
  return test(isReactive ? "handles the commands of a stream" : "is given the command", body, "() async");
}

function contractTests(plan: Blueprint): Group {
  const tests = isCommand(plan.intent) && unsampled(plan, plan).length === 0 ? [handlerTest(plan)] : [];
  const sampler = new Sampler(plan);
  for (const { name, parameters, returns } of publicMethods(plan)) {
    const given = sampler.argumentsFor(parameters);
    const { name: wrapper, types } = partsOf(returns);
    const isAsync = wrapper === "Future" && !returns.endsWith("?");
    const result = isAsync ? (types[0] ?? "dynamic") : returns;
    if (!given || (result !== "void" && !sampler.orNull(result, name))) continue;
    const body = [
      statement(assign("final mock", call(mockClassOf(plan)))),
      statement(call(`${isAsync ? "await " : ""}mock.${name}`, ...given)),
      expect(`mock.${mockNames(plan).calls}.single.memberName`, `#${name}`),
    ];
    tests.push(test(`its mock records ${name}`, body, isAsync ? "() async" : "()"));
  }
  const unwritten = plan.methods.map(({ name, operation: { description } }) =>
    description ? `${name}: ${firstSentence(description)}` : name,
  );
  if (isCommand(plan.intent)) unwritten.unshift(`handle: ${firstSentence(plan.intent.meaning)}`);
  return { name: plan.contract ?? plan.name, tests, unwritten };
}

function widgetTests(plan: Blueprint, { wired, placeholders }: Assembly): Group {
  const [missing] = unsampled(plan, plan);
  const show = (given: Record<string, Code>) => [
    statement(assign("final widget", construct(mockFunctionOf(plan), given))),
    "await tester.pumpWidget(MaterialApp(home: Scaffold(body: widget)));",
  ];
  const taps = [...wired].map(([callback, { finder }]) => {
    const body = [
      "var calls = 0;",
      ...show({ [callback]: "() => calls++" }),
      statement(call("await tester.tap", finder)),
      expect("calls", "1"),
    ];
    return test(`calls ${callback}`, body, "(tester) async");
  });
  const builds = test("builds", [...show({}), expect("find.byWidget(widget)", "findsOneWidget")], "(tester) async");
  const unwritten = [
    ...(missing ? [`builds (needs a sample ${missing.type})`] : []),
    ...placeholders.map(({ name, text }) => (name === "build" ? firstSentence(text) : `shows ${name}: ${text}`)),
    ...plan.callbacks.filter(({ name }) => missing || !wired.has(name)).map(({ name }) => `calls ${name}`),
    ...(plan.states?.choice.values ?? []).flatMap(({ text, description }) =>
      description ? `${text}: ${description}` : [],
    ),
  ];
  return { name: plan.name, tests: missing ? [] : [builds, ...taps], unwritten };
}

function constantTests({ name, intent, constants, openTokens }: Blueprint): Group {
  const assets = intent.kind === "asset" ? constants.filter(({ value }) => isAssetPath(value)) : [];
  const tests = assets.map((asset) =>
    test(`${asset.name} is a file`, [
      statement(assign("final file", call("File", `${name}.${asset.name}`))),
      expect("file.existsSync()", "isTrue"),
    ]),
  );
  const unwritten = openTokens.map(
    ({ keys, value }) => `gives values to ${keys.join(" ")}: ${[value].flat().join(", ")}`,
  );
  return { name, tests, unwritten };
}

function proseGroups(plan: Blueprint): Group[] {
  const { tests, interactions } = plan.intent;
  const rules = sortValidations(plan).prose.map(({ rule, message }) => (message ? `${rule}: ${message}` : rule));
  const events = interactions.map(({ event, description }) => (description ? `${event}: ${description}` : event));
  return [
    { name: "Validations", unwritten: rules },
    { name: "Interactions", unwritten: plan.form === "widget" ? [] : events },
    ...tests.map(({ category, cases }) => ({
      name: labelOf(category),
      unwritten: cases.length > 0 ? cases : [category],
    })),
  ].map((group) => ({ ...group, tests: [] }));
}

function groupsOf(plan: Blueprint, assembly?: Assembly): Group[] {
  const theme = plan.themeClass ? themeTests(plan).map(([description, body]) => test(description, body)) : [];
  const groups = [
    ...(assembly ? [widgetTests(plan, assembly)] : []),
    ...[...(plan.form === "value" ? [plan] : []), ...plan.shapes].map((value) => valueTests(plan, value)),
    constantTests(plan),
    { name: plan.themeClass ?? "", tests: theme, unwritten: [] },
    contractTests(plan),
    ...proseGroups(plan),
  ].filter(({ tests, unwritten }) => tests.length + unwritten.length > 0);
  if (groups.length === 0) return [{ name: plan.name, tests: [], unwritten: [firstSentence(plan.intent.meaning)] }];
  return [...Map.groupBy(groups, ({ name }) => name)].map(([name, same]) => ({
    name,
    tests: same.flatMap(({ tests }) => tests),
    unwritten: [...new Set(same.flatMap(({ unwritten }) => unwritten))],
  }));
}

export function writeTests(plan: Blueprint, assembly?: Assembly): { declarations: Code[]; todo: Todo[] } {
  const groups = groupsOf(plan, assembly);
  const skipped = (text: string) => statement(call("test", stringLiteral(text), "() {}", named("skip", "_unwritten")));
  const written = groups.map(({ name, tests, unwritten }) =>
    statement(
      call(
        "group",
        stringLiteral(name),
        block("()", [
          ...spaced(tests),
          ...(tests.length > 0 && unwritten.length > 0 ? [""] : []),
          ...unwritten.map(skipped),
        ]),
      ),
    ),
  );
  const todo = groups.flatMap(({ name, unwritten }) =>
    unwritten.map((text): Todo => ({ kind: "skipped test", artifact: "test", name, text })),
  );
  const declarations = [
    ...(todo.length > 0 ? ["const _unwritten = 'The intent says this only in words.';"] : []),
    block("void main()", spaced(written)),
    ...(plan.themeClass ? [CONTRAST] : []),
  ];
  return { declarations, todo };
}
