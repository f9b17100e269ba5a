export { createToken } from "./operations/create-token";
export { getAccount } from "./operations/get-account";
export { listTokens } from "./operations/list-tokens";
export { revokeToken } from "./operations/revoke-token";
