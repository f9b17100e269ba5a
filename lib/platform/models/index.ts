export { askForJson, type Ask } from "./ask";
export { chooseModel } from "./provider";
