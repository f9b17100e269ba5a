/** The words of a name in any case: `UiRootScreen`, `ui_root_screen` or "ui root screen". */
export function wordsOf(name: string): string[] {
  const spaced = name
    .replace(/['’]/g, "")
    .replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2")
    .replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const pascalCase = (name: string) => wordsOf(name).map(capitalised).join("");
export const snakeCase = (name: string) => wordsOf(name).join("_");
export const camelCase = (name: string) =>
  wordsOf(name)
    .map((word, index) => (index === 0 ? word : capitalised(word)))
    .join("");

/** `UserIntent` describes `User`, and other intents refer to it by either name. */
export const subjectOf = (intentName: string) => intentName.replace(/(?<=.)Intent$/, "");
