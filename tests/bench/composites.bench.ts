import sharp from "sharp";
import { composeAd, cropUpload, drawArtwork, planStills } from "@/lib/campaigns/images";
import { LAYOUT_IDS } from "@/lib/campaigns/images/layouts";
import { placementOf, testKit, texturedPhoto } from "../support/ads";
import { type Figure, median } from "../support/measure";

const ROUNDS = 31;
const WORDS = { headline: "Sourdough, baked at dawn and at your door by eight", cta: "Order Now" };

async function timed(work: () => Promise<unknown>): Promise<{ wall: number; cpu: number }> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { wall: performance.now() - start, cpu: (user + system) / 1000 };
}

/** Runs first, so that it includes loading the shaper and the fonts. */
async function wholeSet(): Promise<Figure> {
  const { stills } = planStills({ platforms: ["tiktok", "facebook", "instagram"], formats: {} });
  const placements = stills.filter(({ slide }) => slide === 0).map(({ placement }) => placement);
  const kit = testKit();
  const { wall, cpu } = await timed(async () => {
    for (const placement of placements) {
      const { bytes: background } = await drawArtwork({ placement, kit, seed: "bench" });
      await composeAd({ placement, kit, background, ...WORDS });
    }
  });
  return {
    name: `Artwork and a composite for the ${placements.length} placements of TikTok, Facebook and Instagram, from cold`,
    value: `${(wall / 1000).toFixed(2)} s (${(cpu / 1000).toFixed(2)} s of CPU)`,
    target: "3 s",
    met: wall <= 3000,
  };
}

export default async function composites(): Promise<Figure[]> {
  const figures = [await wholeSet()];
  const [placement, kit] = [placementOf("instagram-square"), testKit()];
  const backgrounds = {
    artwork: await drawArtwork({ placement, kit, seed: "bench" }),
    photograph: await cropUpload({ placement, bytes: await texturedPhoto(1080, 1080) }),
  };
  for (const [kind, { bytes: background }] of Object.entries(backgrounds)) {
    for (const layout of LAYOUT_IDS) {
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const peer = await timed(() => sharp(background).jpeg().toBuffer());
        const ours = await timed(() => composeAd({ placement, kit, background, layout, ...WORDS }));
        rounds.push({ peer, ours });
      }
      const of = (side: "peer" | "ours", clock: "wall" | "cpu") => median(rounds.map((round) => round[side][clock]));
      const ratio = of("ours", "wall") / of("peer", "wall");
      const times = `${of("ours", "wall").toFixed(0)} ms against ${of("peer", "wall").toFixed(0)} ms`;
      figures.push({
        name: `1080×1080 ${layout} on ${kind}, beside sharp's decode and encode`,
        value: `${ratio.toFixed(2)}× (${times}; ${(of("ours", "cpu") / of("peer", "cpu")).toFixed(2)}× in CPU time)`,
        target: "3×",
        met: ratio <= 3,
      });
    }
  }
  return figures;
}
