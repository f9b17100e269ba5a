export { removeExpiredCredentials } from "./clean-up";

export { createToken } from "./operations/create-token";
export { deleteAccount } from "./operations/delete-account";
export { getAccount } from "./operations/get-account";
export { getUsage } from "./operations/get-usage";
export { listConnections } from "./operations/list-connections";
export { listTokens } from "./operations/list-tokens";
export { revokeConnection } from "./operations/revoke-connection";
export { revokeToken } from "./operations/revoke-token";
