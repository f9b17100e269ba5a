export { servePreview } from "./preview/serve";
export { prepareForRuns } from "./runs/in-thread";
export { factoryJob } from "./runs/job";
export { removeExpiredSnapshots } from "./runs/snapshots";

export { cancelFactoryRun } from "./operations/cancel-factory-run";
export { compareFactoryRuns } from "./operations/compare-factory-runs";
export { deleteFactoryRun } from "./operations/delete-factory-run";
export { generateApp } from "./operations/generate-app";
export { getFactoryOutline } from "./operations/get-factory-outline";
export { getFactoryRun } from "./operations/get-factory-run";
export { getProtocolLog } from "./operations/get-protocol-log";
export { listFactoryRuns } from "./operations/list-factory-runs";
export { readFactoryFile } from "./operations/read-factory-file";
export { rerunFactoryRun } from "./operations/rerun-factory-run";
export { resumeFactoryRun } from "./operations/resume-factory-run";
export { rollbackFactoryRun } from "./operations/rollback-factory-run";
