/** The keywords that the published schema uses. Zod would take five times as long on a large model, and copy it. */
export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  pattern?: string;
  exclusiveMinimum?: number;
  minItems?: number;
  items?: JsonSchema;
  required?: string[];
  properties?: Record<string, JsonSchema>;
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema;
  oneOf?: JsonSchema[];
  anyOf?: JsonSchema[];
}

export interface Violation {
  path: string[];
  expected: string;
}

type Test = (value: unknown) => Violation | undefined;

const expecting = (expected: string): Violation => ({ path: [], expected });
const under = (key: string | number, { path, expected }: Violation): Violation => ({
  path: [String(key), ...path],
  expected,
});

const TYPE_TESTS: Record<string, (value: unknown) => boolean> = {
  integer: Number.isInteger,
  number: Number.isFinite,
  array: Array.isArray,
  string: (value) => typeof value === "string",
  boolean: (value) => typeof value === "boolean",
  null: (value) => value === null,
  object: (value) => typeof value === "object" && value !== null && !Array.isArray(value),
};

function typeTest(types: string[]): ((value: unknown) => boolean) | undefined {
  const tests = types.flatMap((type) => TYPE_TESTS[type] ?? []);
  return tests.length > 1 ? (value) => tests.some((test) => test(value)) : tests[0];
}

/** Gives a function that finds the first place where a value breaks the schema. */
export function compileSchema(root: JsonSchema): Test {
  const named = new Map<string, Test>();

  function reference(ref: string): Test {
    let test: Test | undefined;
    return (value) => (test ??= named.get(ref))?.(value);
  }

  /** Variants are told apart by the property that each fixes, so that the fault is sought in the right one. */
  function choice(variants: JsonSchema[]): Test {
    const tests = variants.map(compile);
    const key = Object.entries(variants[0]?.properties ?? {}).find(([, property]) => property.const !== undefined)?.[0];
    if (!key) return (value) => (tests.some((test) => !test(value)) ? undefined : tests[0]?.(value));
    const byTag = new Map(variants.map((variant, index) => [variant.properties?.[key]?.const, tests[index]]));
    const unknownTag = under(key, expecting(`one of ${[...byTag.keys()].join(", ")}`));
    return (value) => (byTag.get(Object(value)[key]) ?? (() => unknownTag))(value);
  }

  function members({ required = [], properties = {}, propertyNames, additionalProperties }: JsonSchema): Test {
    const tests = new Map(Object.entries(properties).map(([key, property]) => [key, compile(property)]));
    const [testName, testOther] = [
      propertyNames && compile(propertyNames),
      additionalProperties && compile(additionalProperties),
    ];
    return (value) => {
      const object: Record<string, unknown> = Object(value);
      for (const key of required) if (object[key] === undefined) return under(key, expecting("a value"));
      for (const key in object) {
        const member = object[key];
        if (member === undefined) continue;
        const violation = testName?.(key) ?? (tests.get(key) ?? testOther)?.(member);
        if (violation) return under(key, violation);
      }
      return undefined;
    };
  }

  function elements({ items = {}, minItems = 0 }: JsonSchema): Test {
    const test = compile(items);
    return (value) => {
      if (!Array.isArray(value) || value.length < minItems) return expecting(`at least ${minItems} items`);
      for (let index = 0; index < value.length; index++) {
        const violation = test(value[index]);
        if (violation) return under(index, violation);
      }
      return undefined;
    };
  }

  function compile(schema: JsonSchema): Test {
    const variants = schema.oneOf ?? schema.anyOf;
    if (schema.$ref) return reference(schema.$ref);
    if (variants) return choice(variants);
    const types = [schema.type ?? []].flat();
    const hasType = typeTest(types);
    const allowed = schema.const === undefined ? schema.enum : [schema.const];
    const pattern = schema.pattern && new RegExp(schema.pattern);
    const inner = schema.type === "object" ? members(schema) : schema.type === "array" ? elements(schema) : undefined;
    const { exclusiveMinimum } = schema;
    return (value) => {
      if (hasType && !hasType(value)) return expecting(types.join(" or "));
      if (allowed && !allowed.includes(value)) return expecting(`one of ${allowed.join(", ")}`);
      if (pattern && !pattern.test(String(value))) return expecting(`text that matches ${pattern}`);
      if (exclusiveMinimum !== undefined && Number(value) <= exclusiveMinimum)
        return expecting(`more than ${exclusiveMinimum}`);
      return inner?.(value);
    };
  }

  for (const [name, schema] of Object.entries(root.$defs ?? {})) named.set(`#/$defs/${name}`, compile(schema));
  return compile(root);
}
