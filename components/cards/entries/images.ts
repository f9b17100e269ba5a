import { imagesCard } from "../images-card";
import { mountCard } from "../mount";

void mountCard(imagesCard);
