import { readOverrides, readSettings, type FactoryInput } from "./input";
import { checkSize } from "./reading/limits";
import { References } from "./reading/references";
import { isZip, openSource, unpackedSize, VERSION_KEY } from "./reading/source";
import { checkRoot, notOpenApi } from "./reading/version";
import { resolveTheme } from "./theme/resolve";

/** Parsing more than this would hold up the other requests of the web process. */
const PARSE_LIMIT_BYTES = 1024 ** 2;

const ignore = () => {};

/** Throws what stage 1 would, so that a bad input is refused before it is queued. A large document is only sniffed. */
export function precheckInput(input: Partial<FactoryInput>): void {
  const { document } = input;
  readSettings(input);
  readOverrides(input.overrides, ignore);
  if (input.tokens) resolveTheme({ tokens: input.tokens });
  if (!document) return;
  checkSize(document.name, document.bytes.length);
  if (isZip(document.bytes) && unpackedSize(document) > PARSE_LIMIT_BYTES) return;
  const source = openSource(document, ignore);
  if (source.text.length <= PARSE_LIMIT_BYTES) checkRoot(new References(source, ignore).root, source.file);
  else if (!VERSION_KEY.test(source.text)) throw notOpenApi(source.file);
}
