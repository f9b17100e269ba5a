import type { BrandOutcome, Reference } from "@/lib/references/schemas";

export const ORIGIN_WORDS: Record<Reference["origin"], string> = {
  captured: "Captured",
  imported: "Imported",
  saved: "Saved",
};

export const OUTCOME_WORDS: Record<BrandOutcome, string> = {
  set: "It is now this project's brand.",
  applied: "The brand has been updated.",
  proposed: "It proposes changes to the brand, which wait for your review.",
  unchanged: "The brand is unchanged.",
};

/** `sidebar-background` as "Sidebar background". */
export function sentence(label: string): string {
  const words = /\s/.test(label) ? label : label.replace(/[-_]+/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const TAG_WORDS: Record<string, string> = {
  svg: "Image",
  img: "Image",
  body: "Page",
  div: "Block",
  a: "Link",
  nav: "Navigation",
};

/** A name for an element that has no text of its own. */
export function elementName({ tag, id = "element" }: { tag?: string; id?: string }): string {
  return TAG_WORDS[tag ?? ""] ?? sentence(tag ?? id);
}
