const SEGMENTER = new Intl.Segmenter("und", { granularity: "word" });

export function wordsOf(text: string): Set<string> {
  const words = [...SEGMENTER.segment(text.toLowerCase())].filter(({ isWordLike }) => isWordLike);
  return new Set(words.map(({ segment }) => segment));
}

/** Whether the texts share half or more of the words of the shorter one. */
export function areAlike(first: Set<string>, second: Set<string>): boolean {
  return first.intersection(second).size * 2 >= Math.min(first.size, second.size);
}
