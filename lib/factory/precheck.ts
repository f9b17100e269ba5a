import { readOverrides, readSettings, type FactoryInput } from "./input";
import { checkSize, MAX_PRECHECKED_BYTES } from "./reading/limits";
import { References } from "./reading/references";
import { isZip, openSource, unpackedSize, VERSION_KEY } from "./reading/source";
import { checkRoot, notOpenApi } from "./reading/version";
import { resolveTheme } from "./theme/resolve";

const ignore = () => {};

/** Throws what stage 1 would, so that a bad input is refused before it is queued. A large document is only sniffed. */
export function precheckInput(input: Partial<FactoryInput>): void {
  const { document } = input;
  readSettings(input);
  readOverrides(input.overrides, ignore);
  if (input.tokens) resolveTheme({ tokens: input.tokens });
  if (!document) return;
  checkSize(document.name, document.bytes.length);
  if (isZip(document.bytes) && unpackedSize(document) > MAX_PRECHECKED_BYTES) return;
  const source = openSource(document, ignore);
  if (source.text.length <= MAX_PRECHECKED_BYTES) checkRoot(new References(source, ignore).root, source.file);
  else if (!VERSION_KEY.test(source.text)) throw notOpenApi(source.file);
}
