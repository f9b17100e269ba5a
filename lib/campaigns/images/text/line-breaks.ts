const words = new Intl.Segmenter("ja", { granularity: "word" });

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。！？ー]/u;
const NEVER_STARTS_A_LINE = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}ー々〜]/u;
const NEVER_ENDS_A_LINE = /[\p{Ps}\p{Pi}\p{Sc}]$/u;

function breaksBetween(before: string, after: string): boolean {
  if (before.endsWith(" ")) return !/^[\p{Pd}:;!?»%]$/u.test(after);
  if (NEVER_STARTS_A_LINE.test(after) || NEVER_ENDS_A_LINE.test(before)) return false;
  if (/^[-–—]$/.test(before)) return /^\p{L}{3}/u.test(after);
  // Japanese particles and endings stay with their word, and a counter with its number.
  if (/^\p{sc=Hiragana}/u.test(after)) return /[、。！？を]$/.test(before) || /^[おご]/.test(after);
  if (/\d$/.test(before) || /^[おご]$/.test(before)) return false;
  return UNSPACED.test(before) || UNSPACED.test(after);
}

/** The offsets at which a line may end, with the end of the text last. */
export function breakOffsets(text: string): number[] {
  const segments = [...words.segment(text)];
  const breaks = segments.filter(({ segment }, index) => {
    const before = segments[index - 1];
    return before !== undefined && breaksBetween(before.segment, segment);
  });
  return [...breaks.map(({ index }) => index), text.length];
}

/**
 * Shares pieces among `count` lines as evenly as can be, and gives the number of pieces up to each line's end.
 * `penalties[i]` is added for ending a line after piece i.
 */
export function balanceLines(widths: number[], penalties: number[], count: number): number[] {
  const edges = [0];
  for (const width of widths) edges.push((edges.at(-1) ?? 0) + width);
  const ideal = (edges.at(-1) ?? 0) / count || 1;
  let best = edges.map((_, end) => ({ cost: end === 0 ? 0 : Infinity, ends: [] as number[] }));
  for (let line = 0; line < count; line++) {
    best = edges.map((right, end) => {
      let choice = { cost: Infinity, ends: [] as number[] };
      for (const [start, before] of best.slice(0, end).entries()) {
        const cost = before.cost + ((right - (edges[start] ?? 0)) / ideal) ** 2 + (penalties[end - 1] ?? 0);
        if (cost < choice.cost) choice = { cost, ends: before.ends };
      }
      return { cost: choice.cost, ends: [...choice.ends, end] };
    });
  }
  return best.at(-1)?.ends ?? [];
}
