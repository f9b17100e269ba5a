import { readFile } from "node:fs/promises";
import type { Resource, TextResourceContents } from "@modelcontextprotocol/server";
import { packagePath } from "@/lib/platform/package-root";
import { settings } from "@/lib/platform/settings";
import { operations } from "../operations";

const MIME_TYPE = "text/html;profile=mcp-app";

export const cardUri = (name: string): string => `ui://launchloom/${name}`;

const names = [...new Set(operations.flatMap(({ meta }) => meta.tool?.card ?? []))];

export const cardResources: Resource[] = names.map((name) => ({
  uri: cardUri(name),
  name: `${name}-card`,
  description: `The card that shows ${name}`,
  mimeType: MIME_TYPE,
}));

export async function readCard(uri: string): Promise<TextResourceContents | undefined> {
  const name = names.find((candidate) => cardUri(candidate) === uri);
  if (!name) return undefined;
  return {
    uri,
    mimeType: MIME_TYPE,
    text: await readFile(packagePath("dist", "cards", `${name}.html`), "utf8"),
    _meta: { ui: { csp: { resourceDomains: [settings().baseUrl] }, prefersBorder: true } },
  };
}
