import { runCard } from "../run-card";
import { mountCard } from "../mount";

void mountCard(runCard);
