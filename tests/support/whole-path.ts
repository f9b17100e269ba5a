import { strict as assert } from "node:assert";
import { unzipSync } from "fflate";
import sharp from "sharp";
import type { Mcp } from "./mcp";

export async function fetchBytes(url: string): Promise<Buffer> {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return Buffer.from(await response.arrayBuffer());
}

/** The share of an image's pixels that are close to a colour. */
export async function shareOfColour(image: Buffer, hex: string): Promise<number> {
  const pixels = await sharp(image).resize(100, 100, { fit: "fill" }).removeAlpha().raw().toBuffer();
  const wanted = Buffer.from(hex.slice(1), "hex");
  let close = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 24)) close++;
  }
  return close / 10_000;
}

export const REFERENCE = {
  version: "1.0",
  source_url: "https://fernway.example",
  timestamp: "2026-03-01T10:00:00Z",
  colors: [
    { id: "color-001", hex: "#ffffff", source_selector: "body" },
    { id: "color-002", hex: "#C2410C", source_selector: "a.button", context: "Main button" },
  ],
};

/** What an agent does to get from nothing to an app and an ad. */
export async function takeWholePath({ tool }: Mcp, inputs: { reference: object; openapi: string; brief: string }) {
  const project = await tool("create_project", { name: "Whole path" });
  await tool("save_uiux_reference", { data: { ...inputs.reference, idea_folder: project.name } });
  const { brand } = await tool("get_brand", { project: project.name });

  const { runId } = await tool("generate_app", { project: project.id, openapi: inputs.openapi });
  const progress: string[] = [];
  const run = await tool(
    "get_factory_run",
    { runId, waitSeconds: 50 },
    { onprogress: ({ message }) => void progress.push(message) },
  );
  assert.equal(run.status, "success", JSON.stringify(run));
  const files = unzipSync(await fetchBytes(run.downloadUrl));

  const { campaignId, parameters } = await tool("parseCampaignRequest", { project: project.id, input: inputs.brief });
  await tool("updateCampaign", { campaignId, confirm: true });
  const { copy } = await tool("generateAdCopy", { campaignId });
  const { assets } = await tool("generateMixedMedia", { campaignId });
  const ad = await fetchBytes(assets[0].compositeUrl);
  return { project, brand, run, progress, files, campaignId, parameters, copy, assets, ad };
}
