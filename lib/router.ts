import * as auth from "./auth";
import * as brand from "./brand";
import * as factory from "./factory";
import * as projects from "./projects";

/** Every operation. Being listed here puts it on each surface that its meta allows. */
export const router = {
  account: {
    get: auth.getAccount,
    listTokens: auth.listTokens,
    createToken: auth.createToken,
    revokeToken: auth.revokeToken,
  },
  projects: {
    create: projects.createProject,
    list: projects.listProjects,
    get: projects.getProject,
    rename: projects.renameProject,
    listMembers: projects.listMembers,
    createUpload: projects.createUpload,
  },
  brand: {
    get: brand.getBrand,
    update: brand.updateBrand,
    importTokens: brand.importBrandTokens,
    details: brand.getBrandDetails,
    listVersions: brand.listBrandVersions,
    restore: brand.restoreBrand,
    setLogo: brand.setBrandLogo,
    addFonts: brand.addBrandFonts,
    acceptProposal: brand.acceptBrandProposal,
    dismissProposal: brand.dismissBrandProposal,
  },
  factory: {
    generate: factory.generateApp,
    get: factory.getFactoryRun,
    list: factory.listFactoryRuns,
    readFile: factory.readFactoryFile,
    log: factory.getProtocolLog,
  },
};

export type Router = typeof router;
