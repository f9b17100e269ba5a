const MOST_SLIPS = 2;

function isWithin(a: string, b: string, slips: number): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return true;
  if (slips === 0) return false;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  return (
    isWithin(restA.slice(1), restB.slice(1), slips - 1) ||
    isWithin(restA.slice(1), restB, slips - 1) ||
    isWithin(restA, restB.slice(1), slips - 1)
  );
}

/** The choice that the word is most likely a misspelling of. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const lower = word.toLowerCase();
  for (let slips = 0; slips <= Math.min(MOST_SLIPS, Math.floor(word.length / 3)); slips++) {
    const found = choices.find((choice) => isWithin(lower, choice.toLowerCase(), slips));
    if (found) return found;
  }
  return undefined;
}
