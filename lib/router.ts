import * as activity from "./activity";
import * as auth from "./auth";
import * as brand from "./brand";
import * as campaigns from "./campaigns";
import * as chat from "./chat";
import * as factory from "./factory";
import * as projects from "./projects";
import * as references from "./references";
import * as utilities from "./utilities";

/** Every operation. Being listed here puts it on each surface that its meta allows. */
export const router = {
  account: {
    get: auth.getAccount,
    listTokens: auth.listTokens,
    createToken: auth.createToken,
    revokeToken: auth.revokeToken,
    listConnections: auth.listConnections,
    revokeConnection: auth.revokeConnection,
  },
  projects: {
    create: projects.createProject,
    list: projects.listProjects,
    get: projects.getProject,
    rename: projects.renameProject,
    listMembers: projects.listMembers,
    createUpload: projects.createUpload,
  },
  references: {
    save: references.saveUiuxReference,
    merged: references.getReferences,
    capture: references.captureReference,
    list: references.listReferences,
    export: references.exportReferences,
    import: references.importReferences,
    get: references.getReference,
    pick: references.pickFromReference,
    comment: references.commentOnReference,
    delete: references.deleteReference,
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
    outline: factory.getFactoryOutline,
    compare: factory.compareFactoryRuns,
    rerun: factory.rerunFactoryRun,
    resume: factory.resumeFactoryRun,
    rollback: factory.rollbackFactoryRun,
    cancel: factory.cancelFactoryRun,
  },
  campaigns: {
    parseCampaignRequest: campaigns.parseCampaignRequest,
    updateCampaign: campaigns.updateCampaign,
    generateAdCopy: campaigns.generateAdCopy,
    generateAdImages: campaigns.generateAdImages,
    generateMixedMedia: campaigns.generateMixedMedia,
    getCampaignHistory: campaigns.getCampaignHistory,
    getCampaign: campaigns.getCampaign,
    updateAsset: campaigns.updateAsset,
    listAssetVersions: campaigns.listAssetVersions,
    restoreAsset: campaigns.restoreAsset,
    exportCampaign: campaigns.exportCampaign,
    duplicateCampaign: campaigns.duplicateCampaign,
    deleteCampaign: campaigns.deleteCampaign,
  },
  chat: {
    list: chat.listConversations,
    get: chat.getConversation,
    rename: chat.renameConversation,
    delete: chat.deleteConversation,
    export: chat.exportConversation,
    answerApproval: chat.answerApproval,
    noteCardContext: chat.noteCardContext,
  },
  utilities: {
    calculate: utilities.calculate,
    rollDice: utilities.rollDice,
    tellFortune: utilities.tellFortune,
  },
  activity: { list: activity.listActivity },
};

export type Router = typeof router;
