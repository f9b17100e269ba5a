import type { Brand } from "@/lib/brand/schemas";
import type { CampaignParameters } from "../../schemas";
import type { Orientation } from "./client";

export interface ImageBrief {
  brand: Brand;
  parameters: CampaignParameters;
  /** What the user asked to see. */
  direction?: string;
}

function sceneByRules({ brand, parameters, direction }: ImageBrief): string {
  const { productDescription, productName, targetAudience } = parameters;
  const product = productDescription ?? brand.description ?? productName ?? brand.name;
  const audience = targetAudience.demographics.join(", ");
  return [
    direction?.trim() ||
      (product ? `An advertising photograph for: ${product}.` : "An abstract still life of simple forms."),
    audience && `It should appeal to ${audience}.`,
    "One clear subject, soft natural light and a plain backdrop.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The scene to ask the image service for. */
export async function directScene(brief: ImageBrief, _signal?: AbortSignal) {
  return { output: { scene: sceneByRules(brief) }, notices: [] as string[], usage: null };
}

const FRAMING: Record<Orientation, string> = {
  square: "A square picture, with the subject in the lower half and calm, empty space above it.",
  tall: "An upright picture, with the subject just below the middle and calm, empty space above it.",
  wide: "A wide picture, with the subject in the right half and calm, empty space on the left.",
};

/** Adds what every background needs, whoever wrote the scene: the brand's colours, room for words, and none of its own. */
export function promptFor(scene: string, { colors }: Brand, orientation: Orientation): string {
  const palette = [colors.primary, colors.secondary].filter(Boolean).join(" and ");
  return `${scene}\n${FRAMING[orientation]} The colours harmonise with ${palette}. No text, letters, logos or watermarks.`;
}
