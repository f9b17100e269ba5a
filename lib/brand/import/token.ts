import { wordsOf } from "../clean";

export interface TokenFile {
  name: string;
  content: string;
}

export type Mode = "light" | "dark";

/** A design token, whichever format it came from. */
export interface Token {
  file: string;
  /** The groups that hold it, and its own name. A CSS variable has one segment, dashes included. */
  path: string[];
  value: unknown;
  /** Its declared type and its Figma scopes, as lower-case words: "color", "font family", "corner radius". */
  type: string;
  /** Absent where it serves every theme. */
  mode?: Mode;
  /** Tokens Studio's change to a colour. */
  modifier?: unknown;
}

/** A token with its aliases replaced by their values. */
export interface ResolvedToken extends Token {
  /** The words of its path. */
  words: string[];
}

export function nameOf(token: Token): string {
  return token.path.join(".");
}

/** The theme that a file, set, mode or selector is named after. */
export function modeNamed(name: string): Mode | undefined {
  const words = wordsOf(name);
  const [dark, light] = [words.includes("dark") || words.includes("night"), words.includes("light")];
  if (dark === light) return undefined;
  return dark ? "dark" : "light";
}

export function typeWords(...types: unknown[]): string {
  return wordsOf(
    types
      .flat()
      .filter((type) => typeof type === "string")
      .join(" "),
  ).join(" ");
}
