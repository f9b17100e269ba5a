import type { Overrides } from "../model/overrides";
import { UiModel } from "../model/schema";
import type { Api } from "../reading/api";
import type { Theme } from "../theme/schema";
import { checkBindings } from "./bindings";
import { checkCoverage } from "./coverage";
import type { Finding } from "./finding";
import { checkLayouts } from "./layouts";
import { checkRoutes } from "./routes";

interface Standards {
  api: Api;
  tokens: Theme["tokens"];
  overrides: Overrides;
}

/** Stage 3. The Validator knows the document, the tokens and the model's schema, and none of Creator's rules. */
export function checkModel(model: UiModel, { api, tokens, overrides }: Standards): Finding[] {
  const issues = UiModel.safeParse(model).error?.issues ?? [];
  // The other checks rely on the model's shape.
  if (issues.length > 0) {
    return issues.map(({ path, message }) => ({
      check: "schema",
      subject: `ui-model.json#/${path.join("/")}`,
      problem: `${message}.`,
      fix: "Make it match docs/ui-model.schema.json.",
    }));
  }
  return [
    ...checkCoverage(model, api, overrides),
    ...checkBindings(model, api),
    ...checkLayouts(model, tokens, overrides),
    ...checkRoutes(model),
  ];
}
