import path from "node:path";
import { MAX_BRIEF_LENGTH } from "@/lib/campaigns/schemas";
import { read, review } from "../support/briefs";
import { OWN_BRIEFS, loadBriefs } from "../support/labelled-briefs";
import { median, type Figure } from "../support/measure";

const GROWTH = 4;
// Twice what linear growth gives, and half of what quadratic growth would.
const MOST_SLOWDOWN = GROWTH * 2;

// A shorter time is mostly the garbage collector's luck.
const NOISE_MS = 20;

/** Texts that each load one reader as heavily as they can. */
const FILLERS = [
  "a",
  " ",
  "9",
  "1,",
  "$5 ",
  "$5 on X, ",
  "not ",
  "one ",
  "18-24 ",
  "in Paris, ",
  "US, CA, ",
  "1 May ",
  "a.b",
  "a@",
  "leads 5 ",
  "Ab ",
  "women ",
  "\n",
  "抹茶",
  "😀",
];

function cpuMs(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const timeToRead = (text: string) => cpuMs(() => review(read(text)));

export default async function benchBriefs(samples?: string): Promise<Figure[]> {
  const files = samples ? [path.join(samples, "briefs.jsonl")] : OWN_BRIEFS;
  const briefs = files.flatMap(loadBriefs).map(({ brief }) => brief);
  const first = timeToRead(briefs[0] ?? "");
  const [early = 0, ...later] = Array.from(
    { length: 6 },
    () => cpuMs(() => briefs.forEach((brief) => review(read(brief)))) / briefs.length,
  );
  const each = median(later);

  const growths = [...FILLERS, `${briefs.join("\n")}\n`].map((filler) => {
    const fastest = (length: number) =>
      Math.min(...[1, 2].map(() => timeToRead(filler.repeat(length / filler.length + 1).slice(0, length))));
    const [short, long] = [fastest(MAX_BRIEF_LENGTH / GROWTH), fastest(MAX_BRIEF_LENGTH)];
    return { long, slowdown: long / Math.max(short, NOISE_MS) };
  });
  const slowdown = Math.max(...growths.map((growth) => growth.slowdown));
  return [
    {
      name: "Reading and checking a brief by rules, CPU",
      value: `${each.toFixed(2)} ms`,
      target: "under 5 ms",
      met: each < 5,
    },
    {
      name: "The same in a new process",
      value: `${first.toFixed(0)} ms for the first, then ${early.toFixed(1)} ms each for the next ${briefs.length}`,
    },
    {
      name: `Worst slowdown for ${GROWTH} times the length, of ${growths.length} kinds of text`,
      value: `${slowdown.toFixed(1)}×`,
      target: `under ${MOST_SLOWDOWN}×`,
      met: slowdown < MOST_SLOWDOWN,
    },
    {
      name: `Slowest text of ${MAX_BRIEF_LENGTH.toLocaleString("en")} characters`,
      value: `${Math.max(...growths.map(({ long }) => long)).toFixed(0)} ms`,
    },
  ];
}
