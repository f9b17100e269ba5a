type SearchParams = Record<string, string | string[] | undefined>;

/** What Next.js gives a page whose address has these parameters. */
export interface RouteProps<Param extends string = never> {
  params: Promise<Record<Param, string>>;
  searchParams: Promise<SearchParams>;
}

export async function readQuery(searchParams: Promise<SearchParams>): Promise<URLSearchParams> {
  const entries = Object.entries(await searchParams);
  return new URLSearchParams(entries.flatMap(([name, value = []]) => [value].flat().map((one) => [name, one])));
}
