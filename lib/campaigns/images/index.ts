export { drawArtwork } from "./artwork/draw";
export type { Picture } from "./codec";
export { composeAd } from "./compose/compose";
export { planStills, type Still } from "./stills";
export { cropUpload } from "./upload";
export { imageService } from "./service/client";
export { generateBackgrounds } from "./service/generate";
