import { historyCard } from "../history-card";
import { mountCard } from "../mount";

void mountCard(historyCard);
