import { expect, test } from "vitest";
import * as z from "zod";
import { Overrides } from "./overrides";
import { UiModel } from "./schema";

// After changing a schema, `vitest run -u lib/factory/model` publishes it again.
test.each([
  ["ui-model.json", UiModel],
  ["overrides.json", Overrides],
])("the published %s is the schema that the code has", async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../../../public/schemas/${name}`);
});
