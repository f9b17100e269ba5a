import { AppError } from "@/lib/platform/errors";
import { composeAd } from "../images";
import { buttonText } from "../platforms";
import type { Origin, StoredComposite } from "../store/asset-data";
import { revise, type Revision } from "../store/assets";
import { choicesIn, type Creatives, type Slot } from "../store/creatives";
import { makeBackgrounds } from "./backgrounds";
import type { CompositesTask } from "./queue";
import { isCurrent, recipeFor, type Plan } from "./recipe";
import type { Workbench } from "./workbench";

export async function compose(
  bench: Workbench,
  slot: Slot,
  plan: Plan,
  change: string,
): Promise<Revision<StoredComposite>> {
  const { background, headline, cta, language, product, layout } = plan.recipe;
  const { campaign, kit, brandVersion } = bench;
  const picture = await composeAd({
    placement: slot.placement,
    slide: slot.slide,
    background: await bench.read(background.sha256),
    kit: kit.brand.name || kit.logo ? kit : { ...kit, brand: { ...kit.brand, name: product } },
    headline,
    cta: buttonText(cta, language),
    layout: layout ?? undefined,
  });
  const data = { ...(await bench.store(slot, picture)), ...plan, layout: picture.layout, position: picture.position };
  return revise(
    { type: "mixed_media", data },
    { campaignId: campaign.id, base: slot.ad, engine: "rules", brandVersion, change },
  );
}

/** Images for the slots that have none. Artwork stands in if the image service fails. */
async function makeMissingImages(bench: Workbench, slots: Slot[], origin: Origin) {
  const missing = slots.filter((slot) => !slot.image);
  try {
    return await makeBackgrounds(bench, missing, origin);
  } catch (error) {
    if (origin.source !== "generated" || !(error instanceof AppError)) throw error;
    bench.notices.push(
      `${error.message} Brand artwork stands in. To replace it, generate images again, upload some or give their URLs.`,
    );
    return makeBackgrounds(bench, missing, { source: "artwork", seed: bench.campaign.id });
  }
}

/** Artwork is in the brand's colours, so it follows the brand. The same seed keeps its design. */
async function redrawArtwork(bench: Workbench, slots: Slot[]) {
  const bySeed = Map.groupBy(slots, ({ image }) =>
    image?.data.origin.source === "artwork" && image.brandVersion !== bench.brandVersion
      ? image.data.origin.seed
      : undefined,
  );
  const revisions = [];
  for (const [seed, group] of bySeed) {
    const edited = group.some((slot) => slot.image?.data.edited);
    if (seed !== undefined)
      revisions.push(...(await makeBackgrounds(bench, group, { source: "artwork", seed }, edited)));
  }
  return revisions;
}

/** Brings every ad up to date with the copy, the images and the brand. One that already is gets no new version. */
export async function makeComposites(bench: Workbench, creatives: Creatives, task: CompositesTask) {
  const copy = creatives.copy?.data;
  if (!copy) throw new Error("Composites were queued for a campaign with no copy");
  const { slots, origin = task.origin } = creatives;
  bench.progress.total = slots.filter((slot) => !slot.image).length + slots.filter((slot) => slot.composite).length;

  const images = [...(await makeMissingImages(bench, slots, origin)), ...(await redrawArtwork(bench, slots))];
  const imageFor = ({ placement, slide, image }: Slot) =>
    images.find(({ asset: { data } }) => data.placement === placement.id && data.slide === slide)?.asset ?? image;

  const choices = { ...choicesIn(slots), ...task.choices };
  // The chosen variation may since have been removed from the copy.
  if (choices.variation >= copy.headlines.length) choices.variation = 0;
  const work = slots.flatMap((slot) => {
    const image = imageFor(slot)?.data;
    if (!slot.composite || !image) return [];
    const edits = task.replaceEdits ? {} : (slot.ad?.data.edits ?? {});
    const plan = { recipe: recipeFor(slot, { copy, image, choices, edits }), choices, edits };
    return isCurrent(slot.ad, plan, bench.brandVersion) ? [] : [{ slot, plan }];
  });

  const kept = work.filter(({ plan }) => Object.keys(plan.edits).length > 0).length;
  if (kept > 0) bench.notices.push(`Hand edits were kept in ${kept} of the ads.`);
  bench.progress.total = bench.progress.done + work.length;
  const ads = await bench.each(work, ({ slot, plan }) =>
    compose(bench, slot, plan, slot.ad ? "Composed again" : "Composed"),
  );
  return [...images, ...ads];
}
