import { AppError } from "@/lib/platform/errors";
import { loadAsset, type Revision } from "../store/assets";
import type { Creatives } from "../store/creatives";
import { makeBackgrounds, ORIGINS } from "./backgrounds";
import { compose } from "./composites";
import type { EditTask } from "./queue";
import type { Workbench } from "./workbench";

const PART_NAMES = { headline: "headline", cta: "button", layout: "layout" };

function describe({ edits, origin }: EditTask): string {
  const parts = Object.entries(PART_NAMES).flatMap(([part, name]) => (part in edits ? [name] : []));
  if (origin && parts.length === 0) return ORIGINS[origin.source].change;
  return `Changed the ${new Intl.ListFormat("en-GB").format(origin ? [...parts, "image"] : parts)}`;
}

/** One image or one ad, changed by hand. An ad's new picture is its own: the placement's image stays as it was. */
export async function editPicture(bench: Workbench, { slots }: Creatives, task: EditTask): Promise<Revision> {
  await loadAsset(task.assetId, task.baseVersion);
  const slot = slots.find(({ image, ad }) => image?.id === task.assetId || ad?.id === task.assetId);
  if (!slot) {
    throw new AppError("CONFLICT", "This picture is for a placement that the campaign no longer uses.", {
      suggestions: ["Add its platform to the campaign again, or edit one of the pictures that getCampaign lists."],
    });
  }

  const [background] = task.origin ? await makeBackgrounds(bench, [slot], task.origin, true) : [];
  if (slot.ad?.id !== task.assetId) {
    if (!background) throw new Error("An image edit was queued with no picture");
    return background;
  }

  const { recipe, choices, edits } = slot.ad.data;
  const image = background?.asset.data;
  const changes = { ...task.edits, ...(image && { background: { sha256: image.sha256, format: image.format } }) };
  bench.notices.push(...(image?.warnings ?? []));
  const plan = { recipe: { ...recipe, ...changes }, choices, edits: { ...edits, ...changes } };
  return compose(bench, slot, plan, describe(task));
}
