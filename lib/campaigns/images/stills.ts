import { formatOf, formatRules, type Placement, PLATFORMS } from "../platforms";
import type { CampaignParameters, PlatformId } from "../schemas";

export interface Still {
  placement: Placement;
  /** From 0. */
  slide: number;
  /** How many stills the placement has: more than one in a carousel. */
  slides: number;
  /** False where the platform takes its images and its words separately. */
  composite: boolean;
}

type Choice = Pick<CampaignParameters, "platforms" | "formats">;

/** One for each of the three variations that copy always has. */
const CAROUSEL_SLIDES = 3;

function slidesOf(parameters: Choice, { platform, width, height }: Placement): number {
  const { carousel } = PLATFORMS[platform];
  const wasAskedFor = carousel && formatOf(parameters, platform) === "carousel" && width === height;
  return carousel?.required || wasAskedFor ? CAROUSEL_SLIDES : 1;
}

function notesOn(parameters: Choice, platform: PlatformId): string[] {
  const { name, carousel } = PLATFORMS[platform];
  return [
    formatOf(parameters, platform) === "video" && `Launchloom does not make video, so the ${name} ads are stills.`,
    carousel?.required && `${name} runs stills only as a carousel, so each size has ${CAROUSEL_SLIDES} slides.`,
    !formatRules(parameters, platform).mixedMedia &&
      `${name} Search ads are text, so the copy and the images come separately, with no words on the images.`,
  ].filter((note) => typeof note === "string");
}

/** Every still that a campaign needs, and what its owner should know about them. */
export function planStills(parameters: Choice): { stills: Still[]; notes: string[] } {
  const stills = parameters.platforms.flatMap((platform) => {
    const { placements, mixedMedia: composite } = formatRules(parameters, platform);
    return placements.flatMap((placement) => {
      const slides = slidesOf(parameters, placement);
      return Array.from({ length: slides }, (_, slide) => ({ placement, slide, slides, composite }));
    });
  });
  return { stills, notes: parameters.platforms.flatMap((platform) => notesOn(parameters, platform)) };
}
