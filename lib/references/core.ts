export { describeValue } from "./reading/describe-value";
export { COLOR_ROLES } from "./reading/reading";
export { elementAt, exactColor, PICK_PREFIX, type Point } from "./session/pick";
