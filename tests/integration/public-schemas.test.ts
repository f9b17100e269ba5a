import { expect, test } from "vitest";
import { mcpInProcess, rest } from "../support/surfaces";
import { newUser } from "../support/users";

// Outside programs are written against these. A change may add to them; it may not remove, rename or tighten.
// After checking that it only adds, accept it with `npm run test:unit -- --update public-schemas`.

/** One line for each field, so that a change shows as a short diff. Prose is left out, being free to change. */
function outline(schema, path: string, required = true): string[] {
  if (typeof schema !== "object") return [];
  const { properties = {}, items, anyOf, oneOf, allOf, additionalProperties, required: needed = [], ...own } = schema;
  const facts = Object.entries(own).filter(
    ([keyword]) => !["description", "$schema", "propertyNames"].includes(keyword),
  );
  return [
    ...(facts.length > 0
      ? [
          `${path}${required ? "" : "?"} ${facts.map(([key, value]) => (key === "type" ? value : `${key}=${JSON.stringify(value)}`)).join(" ")}`,
        ]
      : []),
    ...Object.entries(properties).flatMap(([name, child]) => outline(child, `${path}.${name}`, needed.includes(name))),
    ...outline(items, `${path}[]`),
    ...outline(additionalProperties, `${path}.*`),
    ...(anyOf ?? oneOf ?? allOf ?? []).flatMap((branch) => outline(branch, path, required)),
  ];
}

const section = (title: string, lines: string[]) => [title, ...lines.map((line) => `  ${line}`), ""].join("\n");

test("the tools are as published", async () => {
  const { client } = await mcpInProcess(await (await newUser()).token());
  const sections = (await client.listTools()).tools.map(({ name, annotations, _meta, inputSchema, outputSchema }) =>
    section(name, [
      JSON.stringify({ ...annotations, ..._meta }),
      ...outline(inputSchema, "input"),
      ...outline(outputSchema, "output"),
    ]),
  );
  await expect(sections.join("\n")).toMatchFileSnapshot("__snapshots__/tools.txt");
});

test("the REST routes are as published", async () => {
  const { body } = await rest("GET", "/openapi.json", {});
  const jsonOf = (part) => part?.content?.["application/json"]?.schema;
  const sections = Object.entries(body.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, { operationId, parameters = [], requestBody, responses }]) =>
      section(`${method.toUpperCase()} ${path} (${operationId})`, [
        ...parameters.flatMap((parameter) =>
          outline(parameter.schema, `${parameter.in}.${parameter.name}`, parameter.required === true),
        ),
        ...outline(jsonOf(requestBody), "body"),
        ...Object.entries(responses).flatMap(([status, response]) => outline(jsonOf(response), status)),
      ]),
    ),
  );
  const errors = section("Errors", outline(body.components.schemas.ErrorResponse, "ErrorResponse"));
  await expect([errors, ...sections].join("\n")).toMatchFileSnapshot("__snapshots__/rest.txt");
});
