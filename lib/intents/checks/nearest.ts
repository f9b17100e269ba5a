const MOST_SLIPS = 2;

/** Whether `a` from `i` on becomes `b` from `j` on with so many letters added, dropped or changed. */
function isWithin(a: string, i: number, b: string, j: number, slips: number): boolean {
  if (Math.abs(a.length - i - (b.length - j)) > slips) return false;
  let same = 0;
  while (i + same < a.length && a.charCodeAt(i + same) === b.charCodeAt(j + same)) same++;
  const restA = i + same;
  const restB = j + same;
  if (restA === a.length || restB === b.length) return true;
  return (
    slips > 0 &&
    (isWithin(a, restA + 1, b, restB + 1, slips - 1) ||
      isWithin(a, restA + 1, b, restB, slips - 1) ||
      isWithin(a, restA, b, restB + 1, slips - 1))
  );
}

const lowered = new WeakMap<readonly string[], string[]>();

/** The choice that the word is most likely a misspelling of. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const lower = word.toLowerCase();
  const lowerChoices = lowered.get(choices) ?? choices.map((choice) => choice.toLowerCase());
  lowered.set(choices, lowerChoices);
  let found: string | undefined;
  let slips = Math.min(MOST_SLIPS, Math.floor(word.length / 3));
  for (let index = 0; index < choices.length && slips >= 0; index++) {
    // After a match, only a nearer one is of interest.
    for (; slips >= 0 && isWithin(lower, 0, lowerChoices[index] ?? "", 0, slips); slips--) found = choices[index];
  }
  return found;
}
