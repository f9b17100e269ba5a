import type { PlatformId } from "../schemas";
import type { Amount } from "./amounts";
import type { PlatformMention } from "./platforms";
import type { BriefText } from "./text";

interface Split {
  shares: Partial<Record<PlatformId, number>>;
  /** The sums given for single platforms. Empty where the split is in percentages. */
  parts: Amount[];
  /** The overall sum, where the brief states one. */
  whole?: Amount;
}

const SUM_THEN_PLATFORM =
  /^ ?%?(?: ?(?:\/|a |per )[a-z]{2,5}| daily| weekly| monthly)? (?:(?:on|for|to|in|into|auf|fur|en|para|sur|pour|no|su) )?$/;
const PLATFORM_THEN_SUM = /^(?: ads)? ?(?:[:=(-]|gets|at|with)? ?$/;

type Pair = { amount: Amount; platform: PlatformMention };

function pairUp(amounts: Amount[], platforms: PlatformMention[], adjoin: (pair: Pair) => boolean): Pair[] {
  const pairs = amounts.flatMap((amount) => platforms.map((platform) => ({ amount, platform })).filter(adjoin));
  // A later sum for the same platform wins, as "$4,000 on Google and Meta: $2,500 on Google" requires.
  return [...new Map(pairs.map((pair) => [pair.platform.ids.join(), pair])).values()];
}

/** How the brief divides its money: "£900 on Pinterest and £300 on YouTube", or "TikTok 70%, Reddit 30%". */
export function findSplit(
  brief: BriefText,
  sums: Amount[],
  context: { amounts: Amount[]; platforms: PlatformMention[] },
): Split | undefined {
  const platforms = context.platforms.slice(0, 20);
  const percentages = context.amounts.filter((amount) => /^ ?%/.test(brief.after(amount))).slice(0, 20);
  for (const amounts of [sums, percentages]) {
    const forward = pairUp(
      amounts,
      platforms,
      ({ amount, platform }) => amount.end < platform.start && SUM_THEN_PLATFORM.test(brief.between(amount, platform)),
    );
    const backward = pairUp(
      amounts,
      platforms,
      ({ amount, platform }) => platform.end < amount.start && PLATFORM_THEN_SUM.test(brief.between(platform, amount)),
    );
    const pairs = backward.length > forward.length ? backward : forward;
    if (pairs.length < 2) continue;

    const shares = Object.fromEntries(
      pairs.flatMap(({ amount, platform }) => platform.ids.map((id) => [id, amount.value / platform.ids.length])),
    );
    const parts = amounts === sums ? pairs.map(({ amount }) => amount) : [];
    const sum = parts.reduce((total, part) => total + part.value, 0);
    const whole = parts.length > 0 ? sums.find((amount) => amount.value >= sum) : undefined;
    return { shares, parts, whole };
  }
  return undefined;
}
