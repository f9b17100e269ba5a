import type { Prisma } from "@/lib/platform/database";
import { storableText } from "@/lib/platform/text";

/** Search ignores case and accents. */
const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Each run of three characters within a word. An index of these finds part of a word, in any script. */
const trigramsOf = (folded: string): string[] => [
  ...new Set(Array.from(folded.matchAll(/(?=(\S{3}))/gu), ([, trigram = ""]) => trigram)),
];

export function searchColumns(text: string): { searchText: string; searchTrigrams: string[] } {
  const searchText = fold(text);
  return { searchText, searchTrigrams: trigramsOf(searchText) };
}

export const WITHOUT_SEARCH_COLUMNS = { searchText: true, searchTrigrams: true } as const;

/** Every word of the query must occur. Prisma passes LIKE's wildcards through, so they are escaped. */
export function matching(query = ""): Prisma.CampaignWhereInput[] {
  const { searchText, searchTrigrams } = searchColumns(storableText(query));
  const words = searchText.split(/\s+/).filter(Boolean);
  return [
    ...words.map((word) => ({ searchText: { contains: word.replace(/[\\%_]/g, "\\$&") } })),
    ...(searchTrigrams.length > 0 ? [{ searchTrigrams: { hasEvery: searchTrigrams } }] : []),
  ];
}
