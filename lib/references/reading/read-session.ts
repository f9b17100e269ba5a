import { AA_GRAPHIC, contrastRatio, DEFAULT_BRAND, parseColor } from "@/lib/brand/core";
import { elementsOf, firstText, isObject, selectorOf, type JsonObject, type Session } from "../session/session";
import { rolesOf } from "./color-labels";
import { familyName, firstFamily, wordsOf } from "./design-values";
import { readTokens } from "./read-tokens";
import { consider, type Reading } from "./reading";

/** Something with computed styles, at any depth inside an element. */
interface StyledPart {
  styles: JsonObject;
  /** Its own id, name and tag. */
  words: string;
  selector?: string;
  elementId: string;
}

export function hexOfEntry(entry: JsonObject): string | undefined {
  const { hex, rgb } = entry;
  if (typeof hex === "string") return parseColor(hex);
  return typeof rgb === "string" ? (parseColor(rgb) ?? parseColor(`rgb(${rgb})`)) : undefined;
}

function readPickedColors(reading: Reading, session: Session): void {
  const picked = (session.colors ?? []).map((entry) => ({ entry, hex: hexOfEntry(entry) }));
  const uses = Map.groupBy(picked, ({ hex }) => hex);
  for (const { entry, hex } of picked) {
    if (!hex) continue;
    const selector = selectorOf(entry);
    const label = firstText(entry.role, entry.context, entry.name);
    // Only the last step of a selector is the element itself, and it can tell a button but not a role.
    const target = /\b(?:button|btn|cta)\b/.test(wordsOf(selector?.split(">").at(-1) ?? "")) ? "button" : "";
    const repeats = Math.min(0.04, 0.01 * ((uses.get(hex)?.length ?? 1) - 1));
    for (const [role, confidence] of rolesOf(hex, label ? wordsOf(label) : target)) {
      const note = label ? `Picked as “${label.slice(0, 80)}”` : "Picked with no label";
      consider(reading, `colors.${role}`, {
        value: hex,
        confidence: confidence && confidence + repeats,
        selector,
        note,
      });
    }
  }
}

function styledParts(value: unknown, outer: Omit<StyledPart, "styles">): StyledPart[] {
  if (Array.isArray(value)) return value.flatMap((item) => styledParts(item, { ...outer, words: "" }));
  if (!isObject(value)) return [];
  const markup = /^<(\w+)/.exec(firstText(value.outer_html) ?? "")?.[1];
  const names = [value.id, value.element_name, value.tag, value.snap_tag, markup].filter((name) => firstText(name));
  const part = { ...outer, words: `${outer.words} ${wordsOf(names.join(" "))}` };
  return Object.entries(value).flatMap(([key, child]) =>
    /^(?:computed_)?styles$/.test(key) && isObject(child) ? [{ ...part, styles: child }] : styledParts(child, part),
  );
}

function readStyles(reading: Reading, { styles, words, selector, elementId }: StyledPart): void {
  const byName = new Map(Object.entries(styles).map(([name, value]) => [wordsOf(name), firstText(value)]));
  const evidence = { selector, elementId, note: `The styles of ${elementId}` };
  const fill = parseColor(byName.get("background color") ?? byName.get("background") ?? "");
  const ink = parseColor(byName.get("color") ?? "");
  const isPage = /\b(?:body|html|(?:page|section) background)\b/.test(words);
  if (isPage && fill) consider(reading, "colors.background", { value: fill, confidence: 0.5, ...evidence });
  if (ink && (isPage || /\bp\b/.test(words)))
    consider(reading, "colors.text", { value: ink, confidence: 0.4, ...evidence });
  for (const hex of isPage ? [] : [fill, ink]) {
    const confidence = hex && rolesOf(hex, words).find(([role]) => role === "primary")?.[1];
    // An element's name says nothing of which of its colours is meant: a primary button's label is white.
    if (confidence && rolesOf(hex, "").length > 0) {
      consider(reading, "colors.primary", { value: hex, confidence: Math.min(confidence, 0.7) - 0.03, ...evidence });
    }
  }
  const family = firstFamily(byName.get("font family") ?? "");
  if (!family) return;
  const isHeading = /\b(?:h[1-3]|heading)\b/.test(words);
  consider(reading, "fonts.heading", { value: familyName(family), confidence: isHeading ? 0.6 : 0.3, ...evidence });
  consider(reading, "fonts.body", { value: familyName(family), confidence: isHeading ? 0.3 : 0.6, ...evidence });
}

/** What a saved session says about a brand. */
export function readSession(session: Session): Reading {
  const reading: Reading = {};
  readTokens(reading, session.design_tokens ?? {});
  readPickedColors(reading, session);
  for (const element of elementsOf(session)) {
    const outer = { words: "", selector: selectorOf(element), elementId: element.id };
    for (const part of styledParts(element, outer)) readStyles(reading, part);
  }
  const background = reading["colors.background"]?.value ?? DEFAULT_BRAND.colors.background;
  const text = reading["colors.text"]?.value;
  if (text && contrastRatio(text, background) < AA_GRAPHIC) delete reading["colors.text"];
  if (reading["colors.secondary"]?.value === reading["colors.primary"]?.value) delete reading["colors.secondary"];
  return reading;
}
