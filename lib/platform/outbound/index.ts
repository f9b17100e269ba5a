export { fetchOutbound } from "./fetch";
export type { OutboundPolicy } from "./guard";
