export * from "./platforms";
export { emptyReading } from "./brief/parameters";
export { applyPatch } from "./brief/patch";
export { readBriefByRules } from "./brief/read";
export { acceptDraft, checkCopy } from "./copy/check";
export { writeCopyByRules } from "./copy/write";
export { reviewCampaign } from "./findings/review";
