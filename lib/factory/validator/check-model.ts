import { readFileSync } from "node:fs";
import { packagePath } from "@/lib/platform/package-root";
import type { Overrides } from "../model/overrides";
import type { UiModel } from "../model/schema";
import type { Api } from "../reading/api";
import type { Theme } from "../theme/schema";
import { checkBindings } from "./bindings";
import { checkCoverage } from "./coverage";
import type { Finding } from "./finding";
import { compileSchema } from "./json-schema";
import { checkLayouts } from "./layouts";
import { checkRoutes } from "./routes";

const SCHEMA_FILE = "public/schemas/ui-model.json";

interface Standards {
  api: Api;
  tokens: Theme["tokens"];
  overrides: Overrides;
}

/** Stage 3. The Validator knows the document, the tokens and the model's schema, and none of Creator's rules. */
export function checkModel(model: UiModel, { api, tokens, overrides }: Standards): Finding[] {
  const violation = compileSchema(JSON.parse(readFileSync(packagePath(SCHEMA_FILE), "utf8")))(model);
  // The other checks rely on the model's shape.
  if (violation) {
    const subject = `ui-model.json#/${violation.path.join("/")}`;
    return [
      { check: "schema", subject, problem: `Expected ${violation.expected}.`, fix: `Make it match ${SCHEMA_FILE}.` },
    ];
  }
  return [
    ...checkCoverage(model, api, overrides),
    ...checkBindings(model, api),
    ...checkLayouts(model, tokens, overrides),
    ...checkRoutes(model),
  ];
}
