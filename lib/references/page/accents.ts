import { contrastRatio, toneOf } from "@/lib/brand/core";
import { vividness } from "../reading/design-values";
import { isAside, trustIn, type AccentRole, type AccentVote } from "./accent-votes";
import { confidenceOf, type Sighting } from "./nodes";
import type { PageNode } from "./tree";

/** Colours that the page names as its own, in a variable or in `theme-color`. */
export interface ColorHints {
  primary: string[];
  secondary: string[];
}

interface Candidate {
  value: string;
  score: number;
  roles: AccentRole[];
  node: PageNode;
  /** Whether the page uses it on its own, and not only within gradients. */
  isFlat: boolean;
}

/** A grey button is usually a lesser one, but on a monochrome page it is the best there is. */
const NEUTRAL_BUTTON = 0.3;
/** Bootstrap's and Bulma's, which a page declares without having chosen them. */
const FRAMEWORK_DEFAULTS = new Set(["#0d6efd", "#007bff", "#00d1b2"]);
const HINT_BONUS = 1.5;
const LEAST_PRIMARY = 1.5;
const LEAST_SECONDARY = 4;

/** Each further use in one role counts for less, so a hundred links do not drown the one call to action. */
function diminishingSum(votes: AccentVote[]): number {
  const weights = votes.map(({ weight }) => weight).sort((first, second) => second - first);
  const decay = votes[0]?.role === "buttons" ? 1.1 : 1.4;
  return weights.slice(0, 30).reduce((sum, weight, index) => sum + weight / (index + 1) ** decay, 0);
}

function candidateOf(value: string, uses: AccentVote[], background: string): Candidate | undefined {
  const colourful = vividness(value);
  const neutral = contrastRatio(value, background) >= 7 ? NEUTRAL_BUTTON : NEUTRAL_BUTTON / 3;
  const weighed = uses
    .map((vote) => ({ ...vote, weight: vote.weight * Math.max(colourful, vote.role === "buttons" ? neutral : 0) }))
    .filter(({ weight }) => weight > 0)
    .sort((first, second) => second.weight - first.weight);
  const [best] = weighed;
  if (!best || contrastRatio(value, background) < 1.1) return undefined;
  const byRole = Map.groupBy(weighed, ({ role }) => role);
  const score = [...byRole.values()].reduce((sum, votes) => sum + diminishingSum(votes), 0);
  return { value, score, roles: [...byRole.keys()], node: best.node, isFlat: uses.some(({ isStop }) => !isStop) };
}

function areShades(first: string, second: string): boolean {
  const [isFirstGrey, isSecondGrey] = [vividness(first) < 0.2, vividness(second) < 0.2];
  if (isFirstGrey || isSecondGrey) return isFirstGrey && isSecondGrey;
  return Math.abs(((toneOf(first).hue - toneOf(second).hue + 540) % 360) - 180) < 14;
}

/** The shades of one hue stand together, under the strongest of them. */
function familiesOf(candidates: Candidate[]): Candidate[] {
  const families: Candidate[] = [];
  for (const candidate of candidates.toSorted((first, second) => second.score - first.score)) {
    const family = families.find(({ value }) => areShades(value, candidate.value));
    if (!family) families.push({ ...candidate });
    else if (vividness(candidate.value) >= 0.2) {
      const score = family.score + 0.4 * candidate.score;
      // A gradient within one hue is shading laid over the flat colour that it resembles.
      const isShaded = !family.isFlat && candidate.isFlat && contrastRatio(family.value, candidate.value) < 1.25;
      Object.assign(family, isShaded && candidate, { score });
    }
  }
  return families.sort((first, second) => second.score - first.score);
}

function sightingOf({ value, node, roles }: Candidate, share: number): Sighting<string> {
  const note = `Used on ${new Intl.ListFormat("en-GB").format(roles.slice(0, 3))}`;
  return { value, node, note, confidence: confidenceOf(share) };
}

/** The primary colour and, where the page has one, a second accent of another hue. */
export function chooseAccents(
  votes: AccentVote[],
  hints: ColorHints,
  background: string,
): { primary?: Sighting<string>; secondary?: Sighting<string> } {
  const candidates = [...Map.groupBy(votes, ({ value }) => value)].flatMap(([value, uses]) => {
    const candidate = candidateOf(value, uses, background);
    // A hint only strengthens what is drawn: frameworks declare a primary colour that many sites never use.
    if (candidate && hints.primary.includes(value)) candidate.score *= HINT_BONUS;
    return candidate ?? [];
  });
  const [first, ...others] = familiesOf(candidates);
  if (!first || first.score < LEAST_PRIMARY) {
    const value = hints.primary.find((hex) => vividness(hex) > 0.5 && !FRAMEWORK_DEFAULTS.has(hex));
    return value ? { primary: { value, confidence: 0.35, note: "Declared by the page, though hardly drawn" } } : {};
  }
  const couldBeSecond = ({ value, node, roles }: Candidate) =>
    vividness(value) > 0.5 &&
    value !== first.value &&
    trustIn(node) > 0.5 &&
    !(roles[0] === "buttons" && isAside(node));
  const isProminent = ({ score, roles }: Candidate) =>
    score >= LEAST_SECONDARY && roles.some((role) => role !== "details");
  const second =
    candidates.filter(couldBeSecond).find(({ value }) => hints.secondary.includes(value)) ??
    others.filter(couldBeSecond).find(isProminent);
  const lead = first.score / (first.score + (others[0]?.score ?? 0) + LEAST_SECONDARY / 2);
  return {
    primary: sightingOf(first, lead),
    secondary: second && sightingOf(second, Math.min(0.6, second.score / first.score)),
  };
}
