export { writeCopy } from "./copywriter";
export { readBrief } from "./parser";
export { fenced, runSubAgent, type SubAgentConfig } from "./sub-agent";
