import path from "node:path";
import { Readable } from "node:stream";
import { createRouterClient, type RouterClient } from "@orpc/server";
import { disposition, fileOfUrl, readFile } from "@/lib/platform/files";
import { route } from "@/lib/platform/http/route";
import { log } from "@/lib/platform/log";
import { streamZip, type AddEntry } from "@/lib/platform/zip-writer";
import { router, type Router } from "@/lib/router";
import { admitCall } from "../admission";

// The export is made of the operations' own results, so it holds what its caller may read, in the documented shapes.
interface Exporting {
  api: RouterClient<Router>;
  project: string;
  add: AddEntry;
}

async function* pagesOf<Page extends { nextCursor?: string }>(read: (cursor?: string) => Promise<Page>) {
  let cursor: string | undefined;
  do {
    const page = await read(cursor);
    yield page;
    cursor = page.nextCursor;
  } while (cursor);
}

/** Adds a result as JSON, with each stored file that it links to beside it, and named there in place of the link. */
async function addResult(add: AddEntry, entry: string, result: unknown): Promise<void> {
  const files = new Map<string, string>();
  const names = new Map<unknown, string>();
  const links: string[] = [];
  JSON.stringify(result, (_key, value: unknown) => (typeof value === "string" ? links.push(value) : value));
  for (const link of links) {
    const file = await fileOfUrl(link);
    if (!file) continue;
    const isFree = (files.get(file.name) ?? file.sha256) === file.sha256;
    const name = isFree ? file.name : `${file.sha256.slice(0, 8)}-${file.name}`;
    files.set(name, file.sha256);
    names.set(link, name);
  }
  await add(entry, `${JSON.stringify(result, (_key, value: unknown) => names.get(value) ?? value, 2)}\n`);
  for (const [name, sha256] of files)
    await add(path.posix.join(path.posix.dirname(entry), name), await readFile(sha256));
}

async function addBrand({ api, project, add }: Exporting): Promise<void> {
  const { brand, version, fontFiles } = await api.brand.details({ project });
  await addResult(add, "brand/brand.json", { brand, version, fontFiles });
  await add("brand/tokens.json", (await api.brand.get({ project, format: "dtcg" })).text ?? "");
}

async function addReferences({ api, project, add }: Exporting): Promise<void> {
  const file = await fileOfUrl((await api.references.export({ project })).downloadUrl);
  if (file) await add(file.name, await readFile(file.sha256));
}

async function addApps({ api, project, add }: Exporting): Promise<void> {
  for await (const { runs } of pagesOf((cursor) => api.factory.list({ project, cursor }))) {
    for (const { runId } of runs) await addResult(add, `apps/${runId}/run.json`, await api.factory.get({ runId }));
  }
}

async function addCampaigns({ api, project, add }: Exporting): Promise<void> {
  for await (const { campaigns } of pagesOf((cursor) => api.campaigns.getCampaignHistory({ project, cursor }))) {
    for (const { id: campaignId } of campaigns) {
      const pages = await Array.fromAsync(pagesOf((cursor) => api.campaigns.getCampaign({ campaignId, cursor })));
      const pictures = { assets: pages.flatMap((page) => page.assets), images: pages.flatMap((page) => page.images) };
      await addResult(add, `campaigns/${campaignId}/campaign.json`, { ...pages.at(-1), ...pictures });
    }
  }
}

async function addIntents({ api, project, add }: Exporting): Promise<void> {
  for await (const page of pagesOf((cursor) => api.intents.changes({ project, cursor }))) {
    for (let paths = page.files.map((file) => file.path); paths.length > 0;) {
      const { files, more } = await api.intents.pull({ project, paths });
      for (const file of files) await add(`intents/${file.path}`, file.content);
      paths = more;
    }
  }
}

export const exportProject = route(async (request, { params }: { params: Promise<{ projectId: string }> }) => {
  const api = createRouterClient(router, { context: (await admitCall(request)).context });
  const { id: project, name } = await api.projects.get({ project: (await params).projectId });
  const zip = streamZip(async (add) => {
    await addResult(add, "project.json", { id: project, name, exportedAt: new Date().toISOString() });
    for (const addPart of [addBrand, addReferences, addApps, addCampaigns, addIntents])
      await addPart({ api, project, add });
  });
  zip.on("error", (err) => log().warn({ err, project }, "An export broke off"));
  return new Response(Readable.toWeb(zip) as ReadableStream, {
    headers: {
      "content-type": "application/zip",
      "content-disposition": disposition("attachment", `${name}.zip`),
      "cache-control": "no-store",
    },
  });
});
