import { PLATFORMS } from "../platforms";
import type { AccountField, Campaign } from "./types";

const PURPOSES: Record<string, string> = {
  "copy.csv": "Every variation of the copy, with its length against each platform's limit.",
  "google-ads-editor.csv": "For Google Ads Editor: Account, Import, From file. Everything in it is paused.",
  "meta-ads.csv": "For the bulk import of Meta Ads Manager. Everything in it is paused.",
};

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? ["", title, ...lines.map((line) => `- ${line}`)] : [];

/** The text file that tells whoever opens the ZIP what to do with it. */
export function guideText(campaign: Campaign, sheets: string[], toFill: AccountField[], warnings: string[]): string {
  const folders = [...new Set(campaign.images.map(({ placement }) => placement.platform))].map((platform) => {
    const { name, carousel } = PLATFORMS[platform];
    return `images/${platform}: ${name} images.${carousel?.required ? " Upload the slides of one size as a carousel." : ""}`;
  });
  const untried = "The import files have not been tried on a real importer. Check its preview before you publish.";
  return [
    campaign.name,
    ...section("Contents", [...folders, ...sheets.map((file) => `${file}: ${PURPOSES[file]}`)]),
    ...section(
      "Left for you to fill in",
      toFill.map(({ file, column, hint }) => `${file}, ${column}: ${hint}`),
    ),
    ...section("Check", toFill.length > 0 ? [...warnings, untried] : warnings),
    "",
  ].join("\r\n");
}
