import { ORPCError, ValidationError } from "@orpc/server";
import { isDatabaseOutage, isUnstorableText } from "../database/failures";
import { AppError } from "../errors";
import { currentRequestId, log } from "../log";

const MOST_PROBLEMS = 10;

function invalidInput({ issues }: ValidationError): AppError {
  const problems = issues.slice(0, MOST_PROBLEMS).map(({ path = [], message }) => ({
    field: path.map((step) => String(typeof step === "object" ? step.key : step)).join(".") || "input",
    message: message.replace(/^Invalid input: expected (\w+), received undefined$/, "required ($1)"),
  }));
  const summary = problems.map(({ field, message }) => `${field}: ${message.replace(/\.$/, "")}`).join("; ");
  return new AppError("VALIDATION_ERROR", `The input is not valid. ${summary}.`, {
    details: { problems },
    suggestions: [`Correct ${[...new Set(problems.map(({ field }) => field))].join(", ")} and try again.`],
  });
}

export function databaseUnavailable(cause: unknown): AppError {
  log().warn({ err: cause }, "The database is unavailable");
  return new AppError("DATABASE_UNAVAILABLE", "The database is not answering.", {
    suggestions: ["Try again in a moment: the server reconnects by itself."],
    cause,
  });
}

/** What the caller is told about any thrown value. An unexpected one is logged, and its message withheld. */
export function toAppError(error: unknown): AppError {
  if (error instanceof AppError) return error;
  if (error instanceof ORPCError && error.code === "BAD_REQUEST") {
    if (error.cause instanceof ValidationError) return invalidInput(error.cause);
    return new AppError("VALIDATION_ERROR", error.message, { suggestions: ["Send the input as a JSON object."] });
  }
  if (error instanceof Error && error.name === "AbortError") {
    return new AppError("CANCELLED", "The call was cancelled before it finished.", { suggestions: ["Call again."] });
  }
  if (isUnstorableText(error)) {
    return new AppError("VALIDATION_ERROR", "The input holds a NUL or a broken character, which cannot be stored.", {
      suggestions: ["Remove it and try again. Text read in the wrong encoding is the usual cause."],
    });
  }
  if (isDatabaseOutage(error)) return databaseUnavailable(error);
  log().error({ err: error }, "Unexpected error");
  const requestId = currentRequestId();
  return new AppError("INTERNAL_ERROR", "Something went wrong on our side.", {
    details: { requestId },
    suggestions: ["Try again. If it keeps happening, the server's log has the cause under this request id."],
  });
}
