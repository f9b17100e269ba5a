import { wholeCampaignCard } from "../whole-campaign-card";
import { mountCard } from "../mount";

void mountCard(wholeCampaignCard);
