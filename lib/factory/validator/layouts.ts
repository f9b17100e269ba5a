import type { Overrides } from "../model/overrides";
import type { Layout, ListPage, Page, UiModel } from "../model/schema";
import type { Theme } from "../theme/schema";
import type { Finding } from "./finding";

const LIST_LAYOUTS: Layout[] = ["table", "grid", "cards", "list"];
const FIELD_LAYOUTS: Layout[] = ["detail", "form", "stack"];
const NARROWER: Partial<Record<Layout, Layout[]>> = {
  table: ["cards", "list"],
  grid: ["list"],
  cards: ["list"],
  detail: ["stack"],
  form: ["stack"],
};

function densityProblem({ layout, columns }: ListPage): [problem: string, fix: string] | undefined {
  if (columns.length > 3 && layout !== "table")
    return [`It shows ${columns.length} fields as ${layout}.`, "Use a table, or show at most three fields."];
  if (columns.length > 0 && columns.length <= 3 && layout === "table")
    return [`It shows only ${columns.length} fields as a table.`, "Use cards."];
  return undefined;
}

function responsiveProblem(
  { type, layout, responsive }: Page,
  widths: Record<string, number>,
): [problem: string, fix: string] | undefined {
  const allowed = type === "list" ? LIST_LAYOUTS : FIELD_LAYOUTS;
  const fallbacks = responsive.fallbackLayouts.map((fallback) => fallback.layout);
  const stranger = [layout, ...responsive.preferredLayouts, ...fallbacks].find((used) => !allowed.includes(used));
  if (stranger) return [`A ${type} page cannot be laid out as ${stranger}.`, `Use ${allowed.join(", ")}.`];
  if (!responsive.preferredLayouts.includes(layout))
    return [`Its layout, ${layout}, is not among its preferred ones.`, "Add it to preferredLayouts."];
  const expected = NARROWER[layout] ?? [];
  if (fallbacks.join() !== expected.join())
    return [`A ${layout} falls back to [${fallbacks.join(", ")}].`, `Make that [${expected.join(", ")}].`];
  const invented = responsive.fallbackLayouts.find(({ below, width }) => widths[below] !== width);
  return (
    invented && [
      `The tokens have no ${invented.below} of ${invented.width} px.`,
      "Take the width from the tokens' breakpoints or behaviour.",
    ]
  );
}

export function checkLayouts(model: UiModel, tokens: Theme["tokens"], overrides: Overrides): Finding[] {
  const widths = { ...tokens.breakpoints, ...tokens.behaviour };
  return model.pages.flatMap((page) => {
    // A layout that the user chose is theirs to choose.
    const density =
      page.type === "list" && !overrides.resources[page.resource]?.layout ? densityProblem(page) : undefined;
    const responsive = responsiveProblem(page, widths);
    const findings: Finding[] = [];
    if (density) {
      const amendment = {
        resources: { [page.resource]: { layout: page.layout === "table" ? "cards" : "table" } as const },
      };
      findings.push({ check: "density", subject: page.pageId, problem: density[0], fix: density[1], amendment });
    }
    if (responsive)
      findings.push({ check: "responsive", subject: page.pageId, problem: responsive[0], fix: responsive[1] });
    return findings;
  });
}
