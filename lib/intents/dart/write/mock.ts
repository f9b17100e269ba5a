import { type Blueprint, isCommand, type ValueClass } from "../plan/blueprint";
import { Scope } from "../plan/identifiers";
import type { Member, Method } from "../plan/members";
import { isNullable, partsOf } from "../plan/types";
import { assign, block, call, type Code, documented, ended, lines, mapOf, named } from "../source/code";
import { namedParameters, spaced, statement, typed } from "../source/code";
import { handleSignature } from "./contract";
import { parameterOf, signatureOf } from "./declarations";
import { Sampler } from "./samples";
import { writeThemeMock } from "./theme";
import { widgetInputs } from "./widget";

export const mockFunctionOf = ({ name }: ValueClass) => `mock${name}`;
export const mockClassOf = ({ contract, types }: Blueprint) =>
  `Mock${contract}${types.neighbours.has(`Mock${contract}`) || types.placeholders.has(`Mock${contract}`) ? "2" : ""}`;

/** The required members that have no sample, which whoever calls the mock must supply. */
export const unsampled = (plan: Blueprint, { members }: ValueClass) =>
  members.filter((member) => member.required && !new Sampler(plan).of(member));

/** `passed` are optional members that the caller may set. */
function writeMockFunction(plan: Blueprint, value: ValueClass, passed: Member[] = []): Code {
  const parameters = [...unsampled(plan, value), ...passed];
  const samples = value.members.flatMap((member) => {
    const sample = member.initial === undefined && !parameters.includes(member) && new Sampler(plan).of(member);
    return sample ? [named(member.name, sample)] : [];
  });
  const values = [...samples, ...parameters.map(({ name }) => named(name, name))];
  const isConstant = values.length === 0;
  return documented(
    `A [${value.name}] with sample values, for tests and previews.`,
    block(typed(value.name, namedParameters(mockFunctionOf(value), parameters.map(parameterOf))), [
      statement(call(`return ${isConstant ? "const " : ""}${value.name}`, ...values)),
    ]),
  );
}

function settable(plan: Blueprint, type: string, name: string, initial?: Code): Code {
  const value = initial ?? new Sampler(plan).orNull(type, name.replace(/Result\d*$/, ""));
  if (!value) return statement(typed(`late ${type}`, name));
  return statement(value === "null" && isNullable(type) ? typed(type, name) : assign(`${type} ${name}`, value));
}

/** The mock's own members, named so that none is the contract's or is hidden by a parameter. */
export function mockNames({ members, prose, methods }: Blueprint) {
  const parameters = methods.flatMap((method) => method.parameters);
  const scope = new Scope([...members, ...prose, ...methods, ...parameters].map(({ name }) => name));
  return {
    calls: scope.claim("calls", "Made"),
    handled: scope.claim("handled", "Commands"),
    results: new Map(methods.map((method) => [method, scope.claim(`${method.name}Result`)])),
  };
}

export const publicMethods = ({ methods }: Blueprint) => methods.filter((method) => !method.operation.internal);

function writeMockMethod(plan: Blueprint, method: Method, calls: string, result: string): Code[] {
  const { name: wrapper, types } = partsOf(method.returns);
  const isAsync = wrapper === "Future" && !isNullable(method.returns);
  const type = isAsync ? (types[0] ?? "dynamic") : method.returns;
  const given = method.parameters.map(({ name }) => named(`#${name}`, name));
  const record = call("Invocation.method", `#${method.name}`, "null", given.length > 0 && mapOf(given));
  const body = [statement(call(`${calls}.add`, record)), type !== "void" && `return ${result};`];
  return [
    ...(type === "void" ? [] : [documented(`What [${method.name}] answers.`, settable(plan, type, result))]),
    lines("@override", block(ended(signatureOf(method), isAsync ? " async" : ""), body)),
  ];
}

function writeMockClass(plan: Blueprint): Code {
  const { calls, handled, results } = mockNames(plan);
  const methods = publicMethods(plan);
  const overrides = [
    ...(plan.form === "interface" ? plan.members : []).map((each) =>
      settable(plan, each.type, each.name, each.initial),
    ),
    ...plan.prose.map(({ name }) => settable(plan, "Object?", name)),
  ];
  const handler = [
    documented("The commands that it was given, in order.", statement(assign(`final ${handled}`, `<${plan.name}>[]`))),
    lines("@override", block(ended(handleSignature(plan), " async"), [`${handled}.add(command);`])),
  ];
  const members = [
    methods.length > 0 && documented("The calls that it has had, in order.", `final ${calls} = <Invocation>[];`),
    ...overrides.map((member) => lines("@override", member)),
    ...(isCommand(plan.intent) ? handler : []),
    ...methods.flatMap((method) => writeMockMethod(plan, method, calls, results.get(method) ?? "")),
  ];
  const relation = `${plan.intent.kind === "reactiveCommand" ? "extends" : "implements"} ${plan.contract}`;
  return documented(
    `A stand-in for [${plan.contract}] in tests.`,
    block(typed(`class ${mockClassOf(plan)}`, relation, "    "), spaced(members)),
  );
}

export function writeMocks(plan: Blueprint): Code[] {
  const mocks = [
    plan.form === "value" && writeMockFunction(plan, plan),
    plan.form === "widget" && writeMockFunction(plan, plan, widgetInputs(plan)),
    ...plan.shapes.map((shape) => writeMockFunction(plan, shape)),
    plan.intent.kind === "theme" && writeThemeMock(plan),
    !!plan.contract && writeMockClass(plan),
  ].filter((mock) => mock !== false);
  return mocks.length > 0 ? mocks : [`// ${plan.name} holds only constants, so there is nothing to mock.`];
}
