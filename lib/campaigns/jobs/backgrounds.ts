import { AppError } from "@/lib/platform/errors";
import { cropUpload, drawArtwork, generateBackgrounds, imageService, type Picture } from "../images";
import type { Engine } from "../schemas";
import type { Origin, StoredImage } from "../store/asset-data";
import { revise, type Revision } from "../store/assets";
import type { Slot } from "../store/creatives";
import { recordUsage } from "../store/usage";
import type { Workbench } from "./workbench";

type Painter = (slot: Slot) => Promise<Picture>;
type Files = Extract<Origin, { files: unknown }>["files"];

export const ORIGINS: Record<Origin["source"], { engine: Engine; change: string }> = {
  artwork: { engine: "rules", change: "Drew brand artwork" },
  generated: { engine: "model", change: "Generated an image" },
  upload: { engine: "caller", change: "Used an uploaded image" },
  url: { engine: "caller", change: "Used an image from a URL" },
};

export function noImageService(): AppError {
  return new AppError("MODEL_REQUIRED", "No image service is configured, so images cannot be generated.", {
    suggestions: [
      'Use source "artwork" for brand artwork, or give your own pictures as uploadIds or imageUrls.',
      "To generate images, set IMAGE_SERVICE_URL or OPENROUTER_API_KEY on the server.",
    ],
  });
}

async function generatedPainter(bench: Workbench, slots: Slot[], direction: string | undefined): Promise<Painter> {
  const service = imageService();
  if (!service) throw noImageService();
  const { campaign, kit, signal } = bench;
  const { parameters } = campaign.reading;
  const placements = slots.map((slot) => slot.placement);
  const result = await generateBackgrounds({ service, placements, kit, parameters, direction, signal });
  if (!result.ok) {
    signal.throwIfAborted();
    throw new AppError("PROVIDER_ERROR", result.error.message, result.error);
  }

  await recordUsage(campaign.id, "images", result.usage);
  const { model, costUsd = null } = result;
  await recordUsage(campaign.id, "images", { model, inputTokens: 0, outputTokens: 0, costUsd });
  return async (slot) => {
    const picture = result.pictures[slots.indexOf(slot)];
    if (!picture) throw new Error(`The image service left out ${slot.placement.id}`);
    return picture;
  };
}

/** Width over height, as the picture is shown. One that cannot be read is refused later, by name, when it is cropped. */
async function shapeOf(bytes: Uint8Array): Promise<number | undefined> {
  const { default: sharp } = await import("sharp");
  const metadata = await sharp(bytes)
    .metadata()
    .catch(() => undefined);
  return metadata && metadata.autoOrient.width / metadata.autoOrient.height;
}

/** A carousel shows the files in turn. Any other placement takes the one that needs least cropping. */
async function filePainter(bench: Workbench, slots: Slot[], files: Files): Promise<Painter> {
  const shapes = await Promise.all(files.map(async ({ sha256 }) => shapeOf(await bench.read(sha256))));
  const uses = files.map(() => 0);
  const choose = ({ placement, slide, slides }: Slot): number => {
    if (shapes.includes(undefined)) return shapes.indexOf(undefined);
    if (slides > 1) return slide % files.length;
    const misfit = shapes.map((shape = 1) => Math.abs(Math.log((shape * placement.height) / placement.width)));
    // Files of much the same shape share the placements between them.
    const scores = misfit.map((value, index) => value + 0.05 * (uses[index] ?? 0));
    return scores.indexOf(Math.min(...scores));
  };
  const chosen = new Map(
    slots.map((slot) => {
      const index = choose(slot);
      uses[index] = (uses[index] ?? 0) + 1;
      return [slot, files[index]];
    }),
  );
  const unused = files.filter((_, index) => uses[index] === 0).map((file) => `"${file.name}"`);
  if (unused.length > 0) bench.notices.push(`Not used, as others fit the placements better: ${unused.join(", ")}.`);

  return async (slot) => {
    const file = chosen.get(slot);
    if (!file) throw new Error(`No file was chosen for ${slot.placement.id}`);
    return cropUpload({ placement: slot.placement, bytes: await bench.read(file.sha256), name: file.name });
  };
}

function painterFor(bench: Workbench, slots: Slot[], origin: Origin): Painter | Promise<Painter> {
  if (origin.source === "generated") return generatedPainter(bench, slots, origin.direction);
  if (origin.source !== "artwork") return filePainter(bench, slots, origin.files);
  return ({ placement, slide }) => drawArtwork({ placement, slide, kit: bench.kit, seed: origin.seed });
}

/** The next version of each slot's image, in the order of the slots. */
export async function makeBackgrounds(
  bench: Workbench,
  slots: Slot[],
  origin: Origin,
  edited = false,
): Promise<Revision<StoredImage>[]> {
  if (slots.length === 0) return [];
  const paint = await painterFor(bench, slots, origin);
  const { campaign, brandVersion } = bench;
  return bench.each(slots, async (slot) => {
    const data = { ...(await bench.store(slot, await paint(slot))), origin, edited };
    return revise(
      { type: "image", data },
      { campaignId: campaign.id, base: slot.image, brandVersion, ...ORIGINS[origin.source] },
    );
  });
}
