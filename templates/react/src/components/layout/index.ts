export { Links, LinkTile } from "./links";
export { Page } from "./page";
