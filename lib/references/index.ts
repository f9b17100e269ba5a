export { captureJob } from "./capture/job";
export { assertObject, MAX_REFERENCE_BYTES } from "./session/validate";

export { captureReference } from "./operations/capture-reference";
export { commentOnReference } from "./operations/comment-on-reference";
export { deleteReference } from "./operations/delete-reference";
export { exportReferences } from "./operations/export-references";
export { getReference } from "./operations/get-reference";
export { getReferences } from "./operations/get-references";
export { importReferences } from "./operations/import-references";
export { listReferences } from "./operations/list-references";
export { pickFromReference } from "./operations/pick-from-reference";
export { referenceErrorBody, saveUiuxReference } from "./operations/save-uiux-reference";
