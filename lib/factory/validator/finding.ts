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
}

export const describeFinding = ({ check, subject, problem, fix }: Finding): string =>
  `[${check}] ${subject}: ${problem} Fix: ${fix}`;
