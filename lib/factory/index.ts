export { factoryJob } from "./runs/job";

export { generateApp } from "./operations/generate-app";
export { getFactoryRun } from "./operations/get-factory-run";
export { getProtocolLog } from "./operations/get-protocol-log";
export { listFactoryRuns } from "./operations/list-factory-runs";
export { readFactoryFile } from "./operations/read-factory-file";
