import type { RouterClient } from "@orpc/server";
import type { Router } from "@/lib/router";

export type IntentsApi = RouterClient<Router["intents"]>;

export interface Representation {
  text: string;
  mediaType: string;
  version?: number;
}

export const YAML_TYPE = "application/yaml";

const asJson = (value: unknown): Representation => ({ text: JSON.stringify(value), mediaType: "application/json" });

/** Every valid intent, unpaged, as the specification has it. */
export async function namesAndPaths(api: IntentsApi, project: string | undefined) {
  const listed: { name: string; path: string }[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.tree({ project, cursor, limit: 5000 });
    for (const { name, path, status } of page.entries) if (status !== "invalid") listed.push({ name, path });
    cursor = page.nextCursor;
  } while (cursor);
  return listed;
}

/** One of the specification's resources, by what follows `/intents/` in its address. HTTP and MCP serve the same. */
export async function readIntentResource(
  api: IntentsApi,
  project: string | undefined,
  address: string,
): Promise<Representation> {
  if (address === "") return asJson(await namesAndPaths(api, project));
  const [, path = address, part] = /^(.+)\/(implementation|prompts)$/.exec(address) ?? [];
  if (part === "implementation") return asJson(await api.implementation({ project, path }));
  if (part === "prompts") return { text: (await api.prompts({ project, path })).yaml, mediaType: YAML_TYPE };
  const { yaml, content = "", version } = await api.get({ project, path });
  return { text: yaml ?? content, mediaType: yaml === undefined ? "text/plain" : YAML_TYPE, version };
}
