export type { FactoryInput } from "./input";
export type { ProtocolLog, StageEvent } from "./protocol/log";
export { LOG_FILE, Manifest, MANIFEST_FILE, sha256Of, type OutputFiles } from "./protocol/manifest";
export { runFactory, type FactoryResult, type Restart } from "./protocol/run-factory";
export { checkSize, MAX_DOCUMENT_BYTES } from "./reading/limits";
