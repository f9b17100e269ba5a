import { unescape } from "node:querystring";
import type {
  ListResourcesResult,
  Resource,
  ResourceTemplateType,
  TextResourceContents,
} from "@modelcontextprotocol/server";
import type { RouterClient } from "@orpc/server";
import type { Router } from "@/lib/router";
import { cardResources } from "./cards";
import { intentResources, intentTemplates, isIntentUri, readIntentUri } from "./intent-resources";
import { fitResult, markOutsideText } from "./results";

type Api = RouterClient<Router>;

const JSON_TYPE = "application/json";
const PROJECTS_A_PAGE = 5;
const NEWEST = 10;

const KINDS = {
  brands: {
    about: "A project's brand",
    id: "project",
    read: (api: Api, project: string) => api.brand.get({ project }),
  },
  references: {
    about: "A project's merged references",
    id: "project",
    read: (api: Api, project: string) => api.references.merged({ project }),
  },
  runs: { about: "A factory run", id: "runId", read: (api: Api, runId: string) => api.factory.get({ runId }) },
  campaigns: {
    about: "A campaign with its assets",
    id: "campaignId",
    read: (api: Api, campaignId: string) => api.campaigns.getCampaign({ campaignId }),
  },
};

const ownTemplates = Object.entries(KINDS).map(([kind, { about, id }]) => ({
  name: kind,
  uriTemplate: `launchloom://${kind}/{${id}}`,
  description: about,
  mimeType: JSON_TYPE,
}));

export const resourceTemplates: ResourceTemplateType[] = [...ownTemplates, ...intentTemplates];

function resource(kind: keyof typeof KINDS, id: string, name: string): Resource {
  return { uri: `launchloom://${kind}/${id}`, name, description: KINDS[kind].about, mimeType: JSON_TYPE };
}

async function resourcesOf(api: Api, { id: project, name }: { id: string; name: string }): Promise<Resource[]> {
  const [{ runs }, { campaigns }, intents] = await Promise.all([
    api.factory.list({ project }),
    api.campaigns.getCampaignHistory({ project }),
    intentResources(api.intents, project, name),
  ]);
  return [
    resource("brands", project, `${name}: brand`),
    resource("references", project, `${name}: references`),
    ...runs.slice(0, NEWEST).map((run) => resource("runs", run.runId, `${name}: app ${run.name}`)),
    ...campaigns
      .slice(0, NEWEST)
      .map((campaign) => resource("campaigns", campaign.id, `${name}: campaign ${campaign.name}`)),
    ...intents,
  ];
}

/** Each project's brand, references and newest work. Older runs and campaigns are reached through the templates. */
export async function listResources(api: Api, cursor: string | undefined): Promise<ListResourcesResult> {
  const { projects, nextCursor } = await api.projects.list({ cursor, limit: PROJECTS_A_PAGE });
  const owned = await Promise.all(projects.map((project) => resourcesOf(api, project)));
  return { resources: [...owned.flat(), ...(cursor ? [] : cardResources)], nextCursor };
}

export async function readResource(api: Api, uri: string): Promise<TextResourceContents | undefined> {
  // Their text is as their specification has it, so the mark goes beside it.
  if (isIntentUri(uri)) return { ...(await readIntentUri(api.intents, uri)), _meta: markOutsideText({}) };
  const [, kind, id = ""] = /^launchloom:\/\/(\w+)\/([^/]+)$/.exec(uri) ?? [];
  const found = Object.entries(KINDS).find(([name]) => name === kind);
  if (!found) return undefined;
  const content = await fitResult(markOutsideText(await found[1].read(api, unescape(id))), found[0]);
  return { uri, mimeType: JSON_TYPE, text: JSON.stringify(content) };
}
