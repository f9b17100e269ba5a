import type { AdFormat, CampaignParameters, PlatformId } from "../schemas";
import { PLATFORMS } from "./table";
import type { FormatRules, Placement } from "./types";

type Choice = Pick<CampaignParameters, "platforms" | "formats">;

/** The format that was asked for, or else the platform's default. */
export function formatOf({ formats }: Pick<Choice, "formats">, platform: PlatformId): AdFormat {
  return formats[platform] ?? PLATFORMS[platform].formats[0];
}

/** A platform's placements, costs and kind of ad, in the campaign's format. */
export function formatRules(parameters: Pick<Choice, "formats">, platform: PlatformId): FormatRules {
  return PLATFORMS[platform].byFormat?.[formatOf(parameters, platform)] ?? PLATFORMS[platform];
}

export function placementsOf(parameters: Choice): Placement[] {
  return parameters.platforms.flatMap((platform) => formatRules(parameters, platform).placements);
}
