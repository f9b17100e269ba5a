interface Explained {
  message: string;
  suggestions?: string[];
}

/** The message and suggestions of an `AppError`, the contract's error body, any other error, or a string. */
export function describeError(error: unknown): Explained {
  if (typeof error === "string") return { message: error };
  if (typeof error === "object" && error !== null) {
    if ("message" in error && typeof error.message === "string" && error.message) {
      const suggestions = "suggestions" in error && Array.isArray(error.suggestions) ? error.suggestions : undefined;
      return { message: error.message, suggestions };
    }
    if ("error" in error) return describeError(error.error);
  }
  return { message: "Something went wrong.", suggestions: ["Try again."] };
}
