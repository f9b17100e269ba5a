import { AppError, messageOf, type ErrorCode } from "@/lib/platform/errors";

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

const UNREADABLE_INPUT: ReadonlySet<ErrorCode> = new Set([
  "VALIDATION_ERROR",
  "MALFORMED_JSON",
  "INVALID_OPENAPI",
  "INVALID_TOKENS",
  "INVALID_FILE",
  "PAYLOAD_TOO_LARGE",
]);

export function printResult(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printProgress(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Prints the cause and the next steps, and gives the exit code. */
export function reportFailure(error: unknown): number {
  printProgress(`launchloom: ${messageOf(error)}`);
  if (process.env.LAUNCHLOOM_LOG_LEVEL === "debug") console.error(error);
  if (!(error instanceof AppError)) return EXIT_FAILED;
  for (const suggestion of error.suggestions ?? []) printProgress(`  ${suggestion}`);
  return UNREADABLE_INPUT.has(error.code) ? EXIT_USAGE : EXIT_FAILED;
}
