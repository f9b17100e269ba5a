import path from "node:path";
import type { Figure } from "../support/measure";
import { read, review } from "../support/briefs";
import { OWN_BRIEFS, loadBriefs, type LabelledBrief } from "../support/labelled-briefs";

const asSet = (values: string[]) => values.toSorted().join();

/** The fields that were read wrongly, each with what was read. */
function mistakes({ brief, expect }: LabelledBrief): string[] {
  const reading = read(brief);
  const { budget, platforms, kpis, targetAudience } = reading.parameters;
  const money = (sum: typeof expect.budget) => sum && `${sum.amount} ${sum.currency} ${sum.period}`;
  const pairs = {
    budget: [money(budget), money(expect.budget)],
    platforms: [asSet(platforms), asSet(expect.platforms)],
    ageRange: [targetAudience.ageRange?.join(), expect.ageRange?.join()],
    countries: [asSet(targetAudience.countries), asSet(expect.countries)],
    kpis: [asSet(kpis), asSet(expect.kpis)],
    missing: [asSet(review(reading).missing), asSet(expect.missing)],
  };
  return Object.entries(pairs).flatMap(([field, [value, label]]) =>
    value === label ? [] : [`${field} is “${value}”, not “${label}”`],
  );
}

function accuracy(name: string, briefs: LabelledBrief[], target: number): Figure {
  const wrong = briefs.flatMap((brief) => mistakes(brief).map((mistake) => `${brief.id}: ${mistake}`));
  for (const mistake of wrong) console.error(`        ${mistake}`);
  const fields = briefs.reduce((sum, brief) => sum + Object.keys(brief.expect).length, 0);
  const percent = (100 * (fields - wrong.length)) / fields;
  return { name, value: `${percent.toFixed(1)}% of ${fields} fields`, target: `${target}%`, met: percent >= target };
}

export default async function evaluateBriefs(samples: string): Promise<Figure[]> {
  return [
    accuracy("Sample briefs read by rules", loadBriefs(path.join(samples, "briefs.jsonl")), 97),
    ...OWN_BRIEFS.map((file) => accuracy(`Model-labelled briefs (${path.basename(file)})`, loadBriefs(file), 90)),
  ];
}
