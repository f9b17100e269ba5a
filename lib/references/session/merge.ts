import { elementsOf, type Entry, type JsonObject, type Session } from "./session";

export interface MergedReferences {
  colors: Entry[];
  elements: Entry[];
  design_tokens: JsonObject;
  source_urls: string[];
  last_updated: string;
}

function latestById(entries: Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()];
}

/** An imported merged file stands for all the pages that it lists. */
function sourcesOf(session: Session): string[] {
  return [session.source_url, session.source_urls].flat().filter((url) => typeof url === "string");
}

/** The content of `reference-data.json`, from sessions in the order of their numbers. */
export function mergeSessions(sessions: Session[], lastUpdated: Date): MergedReferences {
  const latestTokens = sessions.findLast((session) => Object.keys(session.design_tokens ?? {}).length > 0);
  return {
    colors: latestById(sessions.flatMap((session) => session.colors ?? [])),
    elements: latestById(sessions.flatMap(elementsOf)),
    design_tokens: latestTokens?.design_tokens ?? {},
    source_urls: [...new Set(sessions.flatMap(sourcesOf))],
    last_updated: lastUpdated.toISOString(),
  };
}
