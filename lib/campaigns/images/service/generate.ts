import { setTimeout as sleep } from "node:timers/promises";
import type { BrandKit } from "@/lib/brand/schemas";
import { AppError, type ErrorBody, messageOf } from "@/lib/platform/errors";
import type { Placement } from "../../platforms";
import type { CampaignParameters, ModelUsage } from "../../schemas";
import type { Picture } from "../codec";
import { cropUpload } from "../upload";
import { type ImageService, type Orientation, requestImage, ServiceFailure } from "./client";
import { directScene, promptFor } from "./direction";

export interface GenerationRequest {
  service: ImageService;
  placements: Placement[];
  kit: BrandKit;
  parameters: CampaignParameters;
  direction?: string;
  signal?: AbortSignal;
}

export type Generation =
  | {
      ok: true;
      /** One for each placement, in order. */
      pictures: Picture[];
      prompt: string;
      model: string;
      costUsd?: number;
      /** Of the sub-agent that wrote the prompt. */
      usage: ModelUsage | null;
    }
  | { ok: false; error: ErrorBody["error"] };

const NAME = "The generated image";
const MAX_RETRY_WAIT_MS = 10_000;
/** Asking again cannot cure these. */
const REMEDIES: Record<number, string> = {
  401: "Check the server's IMAGE_SERVICE_API_KEY or OPENROUTER_API_KEY.",
  402: "Add credit to the image provider's account.",
  403: "Describe another scene, or check that the key may use IMAGE_MODEL.",
  404: "Check the server's IMAGE_SERVICE_URL and IMAGE_MODEL.",
};
const OTHER_WAYS = [
  "Upload a picture of your own (uploadIds).",
  "Give the address of a picture (imageUrls).",
  'Use brand artwork, which needs no service (source "artwork").',
];

const orientationOf = ({ width, height }: Placement): Orientation =>
  width / height >= 1.3 ? "wide" : height / width >= 1.4 ? "tall" : "square";

const remedyFor = (error: unknown) => (error instanceof ServiceFailure ? REMEDIES[error.status ?? 0] : undefined);

function describeFailure(error: unknown): string {
  if (error instanceof ServiceFailure) return `The image service ${error.message}.`;
  return error instanceof AppError ? error.message : `Generating the image failed: ${messageOf(error)}`;
}

/** Generates one image, with one retry. It is cropped here too, so that an unreadable reply counts as a failure. */
async function generateOne(request: GenerationRequest, scene: string, placement: Placement) {
  const { service, kit, signal } = request;
  const orientation = orientationOf(placement);
  const attempt = async (asked: Orientation) => {
    const image = await requestImage(service, promptFor(scene, kit.brand, asked), asked, signal);
    return {
      ...image,
      orientation,
      placement,
      picture: await cropUpload({ placement, bytes: image.bytes, name: NAME }),
    };
  };
  try {
    return await attempt(orientation);
  } catch (error) {
    if (remedyFor(error)) throw error;
    const failure = error instanceof ServiceFailure ? error : undefined;
    await sleep(Math.min(failure?.retryAfterMs ?? service.retryDelayMs, MAX_RETRY_WAIT_MS), undefined, { signal });
    // Models differ in the sizes that they take, but all draw a square.
    return attempt(failure?.status === 400 || failure?.status === 422 ? "square" : orientation);
  }
}

async function generate(request: GenerationRequest): Promise<Generation> {
  const { service, placements, kit, parameters, direction, signal } = request;
  const { output, notices, usage } = await directScene({ brand: kit.brand, parameters, direction }, signal);
  const samples = [...new Map(placements.map((placement) => [orientationOf(placement), placement])).values()];
  const outcomes = await Promise.allSettled(samples.map((placement) => generateOne(request, output.scene, placement)));
  const images = outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const failure: unknown = outcomes.find((outcome) => outcome.status === "rejected")?.reason;

  const pictures: Picture[] = [];
  for (const placement of placements) {
    const own = images.find(({ orientation }) => orientation === orientationOf(placement));
    // An image that has been paid for is put to use, even if the others failed.
    const image = own ?? images[0];
    if (!image) throw failure;
    const picture =
      image.placement === placement ? image.picture : await cropUpload({ placement, bytes: image.bytes, name: NAME });
    const borrowed = own ? [] : [`${describeFailure(failure)} ${placement.label} is cropped from another shape.`];
    pictures.push({ ...picture, warnings: [...notices, ...borrowed, ...picture.warnings] });
  }
  const costs = images.flatMap(({ costUsd }) => costUsd ?? []);
  const costUsd = costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined;
  return { ok: true, pictures, prompt: output.scene, model: service.model, costUsd, usage };
}

/** Backgrounds from the image service: one call for each orientation among the placements. Never throws. */
export function generateBackgrounds(request: GenerationRequest): Promise<Generation> {
  return generate(request).catch((error: unknown) => ({
    ok: false,
    error: {
      code: "PROVIDER_ERROR",
      message: request.signal?.aborted ? "Generating the images was cancelled." : describeFailure(error),
      suggestions: [...OTHER_WAYS, remedyFor(error) ?? "Try generating again."],
    },
  }));
}
