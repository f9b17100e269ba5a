/** The groups of a pattern that has to match the whole text, or none. */
export const match = (pattern: string, text: string) => new RegExp(`^${pattern}$`, "i").exec(text)?.slice(1) ?? [];

export const allOrNone = <T>(items: (T | undefined)[]) =>
  items.length > 0 && items.every((item) => item !== undefined) ? items : undefined;
