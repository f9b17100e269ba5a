import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { runImageTask, type Call } from "../jobs/dispatch";
import type { EditTask } from "../jobs/queue";
import { PLATFORMS, textLength } from "../platforms";
import { findButton } from "../platforms/calls-to-action";
import { AssetResult, Layout } from "../results";
import { CopyDraft, type PlatformId } from "../schemas";
import type { StoredAsset, StoredComposite, StoredImage } from "../store/asset-data";
import { loadAsset } from "../store/assets";
import type { Campaign } from "../store/campaigns";
import { AssetId, BaseVersion, byAssetId } from "./shared/access";
import { saveEdit } from "./shared/copy";
import { Direction, originOf, Source } from "./shared/origin";
import { presentAsset } from "./shared/present";
import { loadBranded } from "./shared/state";

const Edit = z.object({
  headlines: CopyDraft.shape.headlines.optional().describe("Copy: the whole list"),
  bodyText: CopyDraft.shape.bodyText.optional().describe("Copy: the whole list"),
  callsToAction: CopyDraft.shape.callsToAction.optional().describe("Copy: the whole list"),
  headline: z.string().trim().min(1).max(1000).optional().describe("Composite: its headline"),
  cta: z.string().max(100).optional().describe("Composite: a button of its platform, such as Shop Now"),
  layout: Layout.optional().describe("Composite: its layout"),
  uploadId: z.string().optional().describe("Image or composite: a picture from create_upload"),
  imageUrl: z.string().max(4000).optional().describe("Image or composite: a picture to fetch"),
  source: Source,
  direction: Direction,
});
type Edit = z.infer<typeof Edit>;

const PICTURE_FIELDS = ["uploadId", "imageUrl", "source", "direction"] as const;
const KINDS: Record<StoredAsset["type"], { noun: string; fields: readonly string[] }> = {
  copy: { noun: "copy", fields: ["headlines", "bodyText", "callsToAction"] },
  image: { noun: "an image", fields: PICTURE_FIELDS },
  mixed_media: { noun: "a composite", fields: ["headline", "cta", "layout", ...PICTURE_FIELDS] },
};

function requireFieldsOf(type: StoredAsset["type"], edit: Edit): void {
  const { noun, fields } = KINDS[type];
  const given = Object.entries(edit).flatMap(([field, value]) => (value === undefined ? [] : [field]));
  const stray = given.filter((field) => !fields.includes(field));
  if (given.length > 0 && stray.length === 0) return;
  const problem =
    stray.length > 0 ? `This asset is ${noun}, which has no ${stray.join(" or ")}.` : "No change was given.";
  throw new AppError("VALIDATION_ERROR", problem, { suggestions: [`Give any of: ${fields.join(", ")}.`] });
}

function checkedWords(platform: PlatformId, { headline, cta, layout }: Edit): EditTask["edits"] {
  const { name, text, callsToAction } = PLATFORMS[platform];
  const length = textLength(platform, headline ?? "");
  if (length > text.headline.max) {
    const message = `The headline counts ${length} on ${name}, whose limit is ${text.headline.max}.`;
    throw new AppError("VALIDATION_ERROR", message, { suggestions: [`Shorten it by ${length - text.headline.max}.`] });
  }
  const button = cta === undefined ? undefined : findButton(platform, cta);
  if (cta !== undefined && !button) {
    throw new AppError("VALIDATION_ERROR", `${name} has no "${cta}" button.`, {
      suggestions: [`Choose one of: ${Object.keys(callsToAction).join(", ")}.`],
    });
  }
  return { ...(headline && { headline }), ...(button && { cta: button }), ...(layout && { layout }) };
}

async function editPicture(campaign: Campaign, asset: StoredImage | StoredComposite, edit: Edit, call: Call) {
  const edits = checkedWords(asset.data.platform, edit);
  const files = {
    uploadIds: edit.uploadId === undefined ? [] : [edit.uploadId],
    imageUrls: edit.imageUrl === undefined ? [] : [edit.imageUrl],
  };
  const origin = PICTURE_FIELDS.some((field) => edit[field] !== undefined)
    ? await originOf({ ...edit, ...files }, call)
    : undefined;
  const task = { kind: "edit", assetId: asset.id, baseVersion: asset.version, edits, origin } as const;
  const { creatives, ...outcome } = await runImageTask(campaign, task, call);
  const edited = creatives?.slots.flatMap(({ image, ad }) => [image, ad]).find((other) => other?.id === asset.id);
  return { ...outcome, asset: edited ?? asset };
}

export const updateAsset = projectOperation({
  role: "editor",
  via: byAssetId,
  tool: { name: "updateAsset", toolset: "campaigns", outsideText: true, card: "asset", openWorld: true },
})
  .route({
    method: "PATCH",
    path: "/campaign-assets/{assetId}",
    summary: "Edit copy, an image or an ad",
    description:
      "Use it to change one asset. It gives the new version; earlier ones are kept. A composite's text and picture " +
      "change separately: what you leave out stays. After editing copy or an image, call generateMixedMedia to " +
      "carry the change into the composites.",
  })
  .input(z.object({ assetId: AssetId, baseVersion: BaseVersion, ...Edit.shape }))
  .output(AssetResult)
  .handler(async ({ input: { assetId, baseVersion, ...edit }, context, signal }) => {
    const base = await loadAsset(assetId, baseVersion);
    requireFieldsOf(base.type, edit);
    const branded = await loadBranded(base.campaignId, context.project.id);
    const { asset, saved, notices } =
      base.type === "copy"
        ? await saveEdit(branded, base, edit, context.caller.userId)
        : await editPicture(branded.campaign, base, edit, { context, signal });
    return { version: asset.version, asset: await presentAsset(asset), saved, notices };
  });
