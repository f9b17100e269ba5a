import { diff3Merge } from "node-diff3";
import type { FormatConfig } from "oxfmt";
import { checkSyntax } from "../validator/syntax";

export interface Versions {
  /** As it was generated last time. */
  base: string;
  /** As the user has it. */
  theirs: string;
  /** As it is generated now. */
  ours: string;
}

/** Not HTML, whose formatters do not know Jinja. */
const FORMATTED = /\.([cm]?[jt]sx?|css|json|md)$/;
const USUAL_WIDTHS = [120, 100, 80];

function mergeLines({ base, theirs, ours }: Versions): string | undefined {
  const regions = diff3Merge(theirs.split("\n"), base.split("\n"), ours.split("\n"), { excludeFalseConflicts: true });
  return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok ?? []).join("\n") : undefined;
}

async function format(path: string, text: string, style: FormatConfig): Promise<string | undefined> {
  const { code, errors } = await (await import("oxfmt")).format(path, text, { ...style, sortPackageJson: false });
  return errors.length === 0 ? code : undefined;
}

async function styleOf(path: string, text: string): Promise<FormatConfig> {
  const style = {
    singleQuote: /(from|import) '/.test(text),
    semi: /;$/m.test(text),
    useTabs: /^\t/m.test(text),
    tabWidth: /^ {2}[^\s*]/m.test(text) ? 2 : 4,
  };
  for (const printWidth of USUAL_WIDTHS)
    if ((await format(path, text, { ...style, printWidth })) === text) return { ...style, printWidth };
  return { ...style, printWidth: USUAL_WIDTHS[0] };
}

/** The versions as the user's formatter would lay them out, so that only real changes tell them apart. */
async function inTheirStyle(path: string, { base, theirs, ours }: Versions): Promise<Versions | undefined> {
  if (!FORMATTED.test(path)) return undefined;
  const style: FormatConfig = { ...(await styleOf(path, theirs)), objectWrap: "collapse" };
  const [first, second, third] = await Promise.all([base, theirs, ours].map((text) => format(path, text, style)));
  return first && second && third ? { base: first, theirs: second, ours: third } : undefined;
}

const isSound = (path: string, text: string) =>
  !/\.[jt]sx?$/.test(path) || checkSyntax(new Map([[path, text]])).length === 0;

/** Both sides' changes in one text, or undefined when they collide. */
export async function mergeVersions(path: string, versions: Versions): Promise<string | undefined> {
  // Changes far apart can collide too, as when both sides declare one name.
  const unlessBroken = (merged: string | undefined) =>
    merged !== undefined && (isSound(path, merged) || !isSound(path, versions.theirs)) ? merged : undefined;
  const merged = unlessBroken(mergeLines(versions));
  if (merged !== undefined) return merged;
  const restyled = await inTheirStyle(path, versions);
  return restyled && unlessBroken(mergeLines(restyled));
}

export async function isOnlyReformatted(path: string, base: string, theirs: string): Promise<boolean> {
  const restyled = await inTheirStyle(path, { base, theirs, ours: base });
  return restyled !== undefined && restyled.base === restyled.theirs;
}
