export { recordToolCall, removeOldActivity } from "./log";

export { listActivity } from "./operations/list-activity";
