export { commandName, readValue, usageOf } from "./commands";
export { applyEvent, emptyReply, STOP_REASONS, sumUsage } from "./reply";
export { describeTool, type Parameter, type ToolInfo } from "./tool-info";
