export { campaignImageJob } from "./jobs/handler";

export { deleteCampaign } from "./operations/delete-campaign";
export { duplicateCampaign } from "./operations/duplicate-campaign";
export { exportCampaign } from "./operations/export-campaign";
export { generateAdCopy } from "./operations/generate-ad-copy";
export { generateAdImages } from "./operations/generate-ad-images";
export { generateMixedMedia } from "./operations/generate-mixed-media";
export { getCampaign } from "./operations/get-campaign";
export { getCampaignHistory } from "./operations/get-campaign-history";
export { listAssetVersions } from "./operations/list-asset-versions";
export { parseCampaignRequest } from "./operations/parse-campaign-request";
export { restoreAsset } from "./operations/restore-asset";
export { updateAsset } from "./operations/update-asset";
export { updateCampaign } from "./operations/update-campaign";
