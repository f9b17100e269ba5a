import { ImagesPanel } from "@/components/campaigns/pictures/images-panel";
import { ImagesResult } from "@/lib/campaigns/results";
import type { CardDefinition } from "./result-card";

export const imagesCard: CardDefinition<ImagesResult> = {
  title: "Ad images",
  working: "Making the images",
  schema: ImagesResult,
  render: (result, latest) => <ImagesPanel {...(latest ?? result)} />,
};
