import JSON5 from "json5";
import type { Config } from "tailwindcss";
import { messageOf } from "@/lib/platform/errors";
import type { UiModel } from "../model/schema";
import type { Finding } from "./finding";

export const CONFIG_FILE = "tailwind.config.js";

/** Reads the generated config as data, since a run's files are never executed. */
export function readConfig(text: string | undefined): { config: Config } | { finding: Finding } {
  const about = { subject: CONFIG_FILE, fix: "Generate it again from the tokens." };
  if (text === undefined) return { finding: { ...about, check: "files", problem: "There is no Tailwind config." } };
  try {
    return { config: JSON5.parse(text.replace(/^export default /m, "").replace(/;\s*$/, "")) };
  } catch (error) {
    return { finding: { ...about, check: "syntax", problem: `It is not one plain object (${messageOf(error)}).` } };
  }
}

/** A fallback can be enforced only at a width for which the config has a breakpoint. */
export function checkBreakpoints({ theme }: Config, { pages }: UiModel): Finding[] {
  const screens = new Set(Object.values({ ...theme?.screens, ...theme?.extend?.screens }));
  const widths = new Set(pages.flatMap(({ responsive }) => responsive.fallbackLayouts.map(({ width }) => width)));
  return [...widths]
    .filter((width) => !screens.has(`${width}px`))
    .map((width) => ({
      check: "responsive",
      subject: CONFIG_FILE,
      problem: `Pages change their layout at ${width} px, where it has no breakpoint.`,
      fix: "Make the UI model and the config from the same tokens.",
    }));
}
