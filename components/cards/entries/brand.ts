import { brandCard } from "../brand-card";
import { mountCard } from "../mount";

void mountCard(brandCard);
