export { writeCopy } from "./copywriter";
export { readBrief } from "./parser";
export { fenced, runSubAgent, type AgentResult, type SubAgentConfig } from "./sub-agent";
