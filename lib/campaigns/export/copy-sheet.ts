import { callToActionOn, PLATFORMS, textLength } from "../platforms";
import { variationsFor } from "./campaign";
import type { Campaign, Sheet } from "./types";

/** Every variation on every platform, for review and for the platforms that take no import file. */
export function copySheet(campaign: Campaign): Sheet {
  const rows = campaign.parameters.platforms.flatMap((platform) => {
    const { name, text } = PLATFORMS[platform];
    const images = campaign.images.filter(({ placement }) => placement.platform === platform);
    return variationsFor(campaign, platform).map(({ headline, body, callToAction }, index) => ({
      Platform: name,
      Variation: index + 1,
      Headline: headline,
      "Headline length": textLength(platform, headline),
      "Headline limit": text.headline.max,
      Body: body,
      "Body length": textLength(platform, body),
      "Body limit": text.body.max,
      "Call to action": callToActionOn(platform, callToAction).label,
      "Landing URL": campaign.landingUrl,
      "Images with this headline": images
        .filter((image) => image.headline === headline)
        .map(({ fileName }) => fileName)
        .join("; "),
    }));
  });
  return { file: "copy.csv", rows, toFill: [], warnings: [] };
}
