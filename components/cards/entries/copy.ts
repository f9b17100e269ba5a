import { copyCard } from "../copy-card";
import { mountCard } from "../mount";

void mountCard(copyCard);
