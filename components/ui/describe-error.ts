import * as z from "zod";

const Explained = z.object({ message: z.string().min(1), suggestions: z.array(z.string()).optional() });

/** The message and suggestions of an `AppError`, the contract's error body, any other error, or a string. */
export function describeError(error: unknown): z.infer<typeof Explained> {
  if (typeof error === "string") return { message: error };
  const body = z.object({ error: Explained }).safeParse(error);
  if (body.success) return body.data.error;
  return Explained.safeParse(error).data ?? { message: "Something went wrong.", suggestions: ["Try again."] };
}
