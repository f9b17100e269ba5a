import * as z from "zod";
import type { CopyDraft } from "@/lib/campaigns/schemas";

export const Variation = z.object({ headline: z.string(), body: z.string(), button: z.string() });
export type Variation = z.infer<typeof Variation>;

/** A list that is shorter than the others starts again from its first entry. */
export function variationsOf({ headlines, bodyText, callsToAction }: CopyDraft): Variation[] {
  const at = (list: string[], index: number) => list[index % list.length] ?? "";
  return Array.from({ length: Math.max(headlines.length, bodyText.length) }, (_, index) => ({
    headline: at(headlines, index),
    body: at(bodyText, index),
    button: at(callsToAction, index),
  }));
}

export function listsOf(variations: Variation[]): CopyDraft {
  return {
    headlines: variations.map(({ headline }) => headline),
    bodyText: variations.map(({ body }) => body),
    callsToAction: variations.map(({ button }) => button),
  };
}
