import { toast } from "sonner";
import { api } from "@/components/api/client";
import { AppError } from "@/lib/platform/errors";

/** Makes a campaign from a brief and gives its id. One that could not be saved has no page, so that is an error. */
export async function startCampaign(project: string, brief: string): Promise<string> {
  const { campaignId, saved, notices } = await api.campaigns.parseCampaignRequest({ project, input: brief });
  if (!saved) throw new AppError("DATABASE_UNAVAILABLE", notices.join(" "));
  for (const notice of notices) toast(notice);
  return campaignId;
}
