const REPLACEMENTS: Record<string, string> = {
  "’": "'",
  "‘": "'",
  "´": "'",
  "–": "-",
  "—": "-",
  "−": "-",
  "‑": "-",
  "〜": "~",
  ł: "l",
  Ł: "l",
  ı: "i",
  ø: "o",
  Ø: "o",
  "、": ",",
};

function foldCharacter(character: string): string {
  const plain = character
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  return REPLACEMENTS[character] ?? (plain.length === 1 ? plain : character);
}

const foldAccents = (text: string) => text.replace(/[\u0080-\u3000\u3001\u301c\uff00-\uffef]/g, foldCharacter);

/** Lower case without accents, one character for one, so that an offset means the same in both texts. */
export function fold(text: string): string {
  return foldAccents(text).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
}

/** The source of a pattern over folded text. Each line, like each `|`, begins another alternative. */
export function either(strings: TemplateStringsArray, ...parts: string[]): string {
  const lines = String.raw(strings, ...parts)
    .trim()
    .split("\n");
  return `(?:${foldAccents(lines.map((line) => line.trim()).join("|"))})`;
}

// Scripts that put spaces between words. In the others a term may start anywhere.
const LETTERS = "a-zßæœα-ωа-я";
export const LETTER = `[${LETTERS}]`;
/** Like `\b`, but also true between two characters of a script without spaces. */
export const EDGE = `(?!(?<=[${LETTERS}\\d])[${LETTERS}\\d])`;

export const everywhere = (source: string) => new RegExp(`${EDGE}${source}${EDGE}`, "g");
export const anywhere = (source: string) => new RegExp(`${EDGE}${source}${EDGE}`);
export const exactly = (source: string) => new RegExp(`^${source}$`);
export const atStart = (source: string) => new RegExp(`^ {0,3}${source}${EDGE}`);
export const atEnd = (source: string) => new RegExp(`${EDGE}${source} {0,3}$`);

const AND = either`and|or|nor|plus|und|oder|noch|y|o|ni|et|ou|e|en|of|i|och|og|и|と|や`;
/** What may stand between two items of one list. */
export const LIST_GAP = new RegExp(`^[ ,/+&()]{0,4}(?:${AND} ?(?:the |in |on |en |sur |auf |no |na )?)?$`);
