import { unescape } from "node:querystring";
import type { Resource, ResourceTemplateType, TextResourceContents } from "@modelcontextprotocol/server";
import { type IntentsApi, readIntentResource, YAML_TYPE } from "../rest/intents-resources";

const ROOT = "launchloom://intents";
const JSON_TYPE = "application/json";
const LISTED = 50;

export const intentTemplates: ResourceTemplateType[] = [
  ["intents", "", "The names and paths of a project's intents", JSON_TYPE],
  ["intent", "/{+path}", "An intent's YAML, or a Dart file", YAML_TYPE],
  ["intent-implementation", "/{+path}/implementation", "The paths of an intent's code, test and mock", JSON_TYPE],
  ["intent-prompts", "/{+path}/prompts", "An intent's llm_prompts", YAML_TYPE],
].map(([name = "", rest, description, mimeType]) => ({
  name,
  uriTemplate: `${ROOT}/{project}${rest}`,
  description,
  mimeType,
}));

/** The project's list, and its first intents. The list leads to the rest. */
export async function intentResources(api: IntentsApi, project: string, projectName: string): Promise<Resource[]> {
  const { entries } = await api.tree({ project, limit: LISTED });
  return [
    {
      uri: `${ROOT}/${project}`,
      name: `${projectName}: intents`,
      description: intentTemplates[0]?.description,
      mimeType: JSON_TYPE,
    },
    ...entries.map(({ name, path }) => ({
      uri: `${ROOT}/${project}/${path.split("/").map(encodeURIComponent).join("/")}`,
      name: `${projectName}: intent ${name}`,
      description: path,
      mimeType: YAML_TYPE,
    })),
  ];
}

export const isIntentUri = (uri: string) => uri === ROOT || uri.startsWith(`${ROOT}/`);

export async function readIntentUri(api: IntentsApi, uri: string): Promise<TextResourceContents> {
  const [project, ...address] = uri
    .slice(ROOT.length + 1)
    .split("/")
    .map((part) => unescape(part));
  const { text, mediaType } = await readIntentResource(api, project || undefined, address.join("/"));
  return { uri, mimeType: mediaType, text };
}
