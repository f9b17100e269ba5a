export { offerBrand, prepareBrandOffer } from "./versions/offers";
export { currentBrand, loadBrandKit } from "./versions/read";

export { acceptBrandProposal } from "./operations/accept-brand-proposal";
export { addBrandFonts } from "./operations/add-brand-fonts";
export { dismissBrandProposal } from "./operations/dismiss-brand-proposal";
export { getBrand } from "./operations/get-brand";
export { getBrandDetails } from "./operations/get-brand-details";
export { importBrandTokens } from "./operations/import-brand-tokens";
export { listBrandVersions } from "./operations/list-brand-versions";
export { restoreBrand } from "./operations/restore-brand";
export { setBrandLogo } from "./operations/set-brand-logo";
export { updateBrand } from "./operations/update-brand";
