import { compositesCard } from "../composites-card";
import { mountCard } from "../mount";

void mountCard(compositesCard);
