import { createModel } from "../creator/create-model";
import type { UiModel } from "../model/schema";
import { emitReact } from "../react/emit";
import type { Target } from "../schemas";
import type { Theme } from "../theme/schema";
import type { ProjectFile } from "../validator/check-code";

/** The role that makes things. The protocol knows it by this alone, and trusts nothing that it gives. */
export interface Creator {
  plan: typeof createModel;
  write(target: Target, model: UiModel, theme: Theme): Promise<ProjectFile[]>;
}

export const RULES_CREATOR: Creator = {
  plan: createModel,
  write: async (target, model, theme) =>
    target === "react" ? emitReact(model, theme) : (await import("../htmx/emit")).emitHtmx(model, theme),
};

const PROSE = new Set(["description", "example", "pattern"]);
const WORDING = new Set(["label", "title", "singular", "submitLabel"]);

/** The model with as little of the document's text as a working page needs. */
export function withoutProse(model: UiModel): UiModel {
  return JSON.parse(JSON.stringify(model), (key, value: unknown) => {
    if (typeof value !== "string") return value;
    if (PROSE.has(key)) return undefined;
    return WORDING.has(key) ? value.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim() : value;
  });
}
