export { compareModels } from "./compare/models";
export type { FactoryInput } from "./input";
export type { UiModel } from "./model/schema";
export { warningsIn, type ProtocolLog, type StageEvent } from "./protocol/log";
export {
  ADVICE_FILE,
  asText,
  BASE_FILE,
  InnerPath,
  isRecord,
  LOG_FILE,
  Manifest,
  MANIFEST_FILE,
  MODEL_FILE,
  modelToJson,
  sha256Of,
  STATE_FOLDER,
  toJson,
  type OutputFiles,
} from "./protocol/manifest";
export { unpackMergeBase } from "./protocol/merge-base";
export type { Restart } from "./protocol/rounds";
export { runFactory, type FactoryResult } from "./protocol/run-factory";
export { checkSize, MAX_DOCUMENT_BYTES } from "./reading/limits";
