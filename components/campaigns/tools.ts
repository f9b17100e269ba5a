import type * as client from "@/components/api/client";
import type { CampaignDetail } from "@/lib/campaigns/results";

type Inputs = client.Inputs["campaigns"];
type Outputs = client.Outputs["campaigns"];

export type WriteName =
  | "parseCampaignRequest"
  | "updateCampaign"
  | "generateAdCopy"
  | "generateAdImages"
  | "generateMixedMedia"
  | "updateAsset"
  | "restoreAsset";
type ToolName = WriteName | "getCampaign" | "listAssetVersions";

export type Tools = { [Name in ToolName]: (input: Inputs[Name]) => Promise<Outputs[Name]> };

/** Calls an operation by its tool's name: over RPC in the dashboard, and through the host in a card. */
export type Call<Names extends ToolName = ToolName> = <Name extends Names>(
  name: Name,
  input: Inputs[Name],
) => Promise<Outputs[Name]>;

/** A campaign with all its pictures, which come a page at a time. */
export async function loadWholeCampaign(
  getCampaign: (input: Inputs["getCampaign"]) => Promise<CampaignDetail>,
  campaignId: string,
): Promise<CampaignDetail> {
  let campaign = await getCampaign({ campaignId });
  while (campaign.nextCursor) {
    const { assets, images, nextCursor } = await getCampaign({ campaignId, cursor: campaign.nextCursor });
    campaign = {
      ...campaign,
      assets: [...campaign.assets, ...assets],
      images: [...campaign.images, ...images],
      nextCursor,
    };
  }
  return campaign;
}
