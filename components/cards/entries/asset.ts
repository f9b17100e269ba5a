import { assetCard } from "../asset-card";
import { mountCard } from "../mount";

void mountCard(assetCard);
