import type { Amendments } from "../protocol/amendments";

export type Check =
  | "schema"
  | "coverage"
  | "binding"
  | "density"
  | "responsive"
  | "routes"
  | "files"
  | "fields"
  | "classes"
  | "syntax";

/** Something that the Validator will not pass. */
export interface Finding {
  check: Check;
  /** A page's id, an operation, or a file. */
  subject: string;
  problem: string;
  fix: string;
  /** The fix as overrides, where it can be put so. */
  amendment?: Amendments;
}

export const describeFinding = ({ check, subject, problem, fix }: Finding): string =>
  `[${check}] ${subject}: ${problem} Fix: ${fix}`;

/** Any operation can be a form of its own, which asks for all that it needs. */
export const asAction = (operation: string): Amendments => ({ operations: { [operation]: { role: "action" } } });
