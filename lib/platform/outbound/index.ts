export { displayUrl, statusText } from "./failures";
export { fetchOutbound } from "./fetch";
export { admittedAddresses, isPublicAddress, type OutboundPolicy } from "./guard";
export { authorityOf, startOutboundProxy, type OutboundProxy } from "./proxy";
