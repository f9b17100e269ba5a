import { parametersCard } from "../parameters-card";
import { mountCard } from "../mount";

void mountCard(parametersCard);
