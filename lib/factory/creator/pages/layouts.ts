import type { Theme } from "../../theme/schema";
import type { Column, ListLayout, Responsive } from "../../model/schema";

type Tokens = Theme["tokens"];

/** Up to this many fields make cards, and more make a table. */
const MOST_CARD_FIELDS = 3;

export function chooseLayout(columns: Column[]): { layout: ListLayout; reason: string } {
  const count = `it shows ${columns.length} field${columns.length === 1 ? "" : "s"}`;
  if (columns.length === 0) return { layout: "table", reason: "its fields are not described" };
  if (columns.length > MOST_CARD_FIELDS) return { layout: "table", reason: count };
  if (columns[0]?.name === "") return { layout: "list", reason: "its records are plain values" };
  return columns.some(({ display }) => display === "image")
    ? { layout: "grid", reason: `${count}, one an image` }
    : { layout: "cards", reason: count };
}

/** A breakpoint, or the behaviour threshold that the tokens put in its place. */
function below({ breakpoints, behaviour }: Tokens, breakpoint: "sm" | "md"): { below: string; width: number } {
  const threshold = breakpoint === "md" ? "collapseThreshold" : "listFallbackWidth";
  return {
    below: behaviour[threshold] === breakpoints[breakpoint] ? breakpoint : threshold,
    width: behaviour[threshold],
  };
}

export function listResponsive(layout: ListLayout, tokens: Tokens): Responsive {
  const asList = { layout: "list" as const, ...below(tokens, "sm") };
  if (layout === "list") return { preferredLayouts: [layout], fallbackLayouts: [], minWidth: 0 };
  if (layout !== "table") return { preferredLayouts: [layout], fallbackLayouts: [asList], minWidth: asList.width };
  const asCards = { layout: "cards" as const, ...below(tokens, "md") };
  return { preferredLayouts: [layout], fallbackLayouts: [asCards, asList], minWidth: asCards.width };
}

/** Details and forms set their fields side by side, and stack them on a narrow screen. */
export function sideBySide(
  layout: "detail" | "form",
  tokens: Tokens,
): { layout: typeof layout; responsive: Responsive } {
  const stacked = { layout: "stack" as const, ...below(tokens, "md") };
  return { layout, responsive: { preferredLayouts: [layout], fallbackLayouts: [stacked], minWidth: stacked.width } };
}
