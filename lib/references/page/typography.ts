import type { Brand } from "@/lib/brand/schemas";
import { firstFamily, pixelsOf } from "../reading/design-values";
import { closest, confidenceOf, isGlyph, lengthOf, tally, type Sighting, type Vote } from "./nodes";
import { isHeading } from "./roles";
import { proseOf } from "./surfaces";
import type { PageNode, RenderedPage } from "./tree";

const HEADING_WEIGHTS: Record<string, number> = { h1: 3, h2: 2, h3: 1 };
const LEAST_BODY_SIZE = 13;
const SMALLER_STEPS = ["sm", "xs"];
const LARGER_STEPS = ["lg", "xl", "2xl", "3xl", "4xl"];

const sizeOf = (node: PageNode) => Math.round(lengthOf(node, "font-size") * 2) / 2;

function chooseFamily(runs: { node: PageNode; weight: number }[], note: string): Sighting<string> | undefined {
  const [winner] = tally(
    runs.flatMap(({ node, weight }): Vote<string>[] => {
      const value = firstFamily(node.style["font-family"] ?? "");
      return value ? [{ value, node, weight }] : [];
    }),
  );
  return winner && { value: winner.value, node: winner.node, confidence: confidenceOf(winner.share), note };
}

/** One run of text for each heading. A page with no heading elements still has its large text. */
function headingRuns(page: RenderedPage, bodySize: number): { node: PageNode; weight: number }[] {
  const words = page.texts.filter((node) => !isGlyph(node) && /\p{L}/u.test(node.text));
  const byHeading = Map.groupBy(words, (node) => closest(node, isHeading));
  const runs = [...byHeading].flatMap(([heading, texts]) => {
    const node = texts.reduce((longest, text) =>
      text.text.trim().length > longest.text.trim().length ? text : longest,
    );
    return heading ? [{ node, weight: HEADING_WEIGHTS[heading.tag] ?? 0.5 }] : [];
  });
  // Many small card titles must not outvote the few large headings.
  const peers = Map.groupBy(runs, ({ node, weight }) => `${weight} ${node.style["font-family"]}`);
  const damped = [...peers.values()].flatMap((group) =>
    group.map(({ node, weight }) => ({ node, weight: weight / Math.sqrt(group.length) })),
  );
  if (damped.length > 0) return damped;
  return words.filter((node) => sizeOf(node) >= 1.4 * bodySize).map((node) => ({ node, weight: sizeOf(node) }));
}

function readTypeScale(page: RenderedPage, base: Vote<number>): Sighting<NonNullable<Brand["typeScale"]>> {
  const sizes = tally(proseOf(page).map(({ node }) => ({ value: sizeOf(node), node, weight: 1 })));
  const stepOf = ({ value, node }: Vote<number>) => {
    const lineHeight = pixelsOf(node.style["line-height"]);
    return { fontSize: value, ...(lineHeight && { lineHeight: Math.round(lineHeight * 10) / 10 }) };
  };
  const named = (steps: Vote<number>[], names: string[]) =>
    steps
      .toSorted((first, second) => Math.abs(first.value - base.value) - Math.abs(second.value - base.value))
      .map((step, index) => [names[index], stepOf(step)]);
  const smaller = sizes.filter(({ value }) => value >= 10 && value <= base.value - 1).slice(0, SMALLER_STEPS.length);
  const larger = sizes.filter(({ value }) => value >= base.value + 1);
  const largest = larger.toSorted((first, second) => second.value - first.value).slice(0, 1);
  const steps = [...new Set([...largest, ...larger])].slice(0, LARGER_STEPS.length);
  const value = Object.fromEntries([
    ...named(smaller, SMALLER_STEPS).reverse(),
    ["base", stepOf(base)],
    ...named(steps, LARGER_STEPS),
  ]);
  return { value, node: (largest[0] ?? base).node, confidence: 0.75, note: "The sizes most used, and the largest" };
}

/** The fonts are as the page declares them, which is also how its `@font-face` rules name them. */
export function readTypography(page: RenderedPage) {
  const prose = proseOf(page);
  const sizes = tally(prose.map(({ node, weight }) => ({ value: sizeOf(node), node, weight })));
  // On a dashboard, captions and table cells outnumber the body text.
  const base = sizes.find(({ value, share }) => value >= LEAST_BODY_SIZE && share >= 0.05) ?? sizes[0];
  const body = chooseFamily(prose, "The font of most running text");
  const heading = chooseFamily(headingRuns(page, base?.value ?? 16), "The font of most headings");
  return {
    body: body ?? heading,
    heading: heading ?? (body && { ...body, confidence: 0.4, note: "No headings, so the body font" }),
    typeScale: base && readTypeScale(page, base),
  };
}
