export { DeleteButton, DeleteItem } from "./delete";
export { Details } from "./details";
export { ListView } from "./list-view";
export { Lookup } from "./lookup";
export { RelatedList } from "./related-list";
export { Toolbar } from "./toolbar";
