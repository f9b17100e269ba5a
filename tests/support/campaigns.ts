import * as fc from "fast-check";
import sharp from "sharp";
import { KPI_LABELS } from "@/lib/campaigns/platforms";
import { BudgetPeriod, PlatformId, type ParametersPatch } from "@/lib/campaigns/schemas";
import type { TestUser } from "./users";

export const SEEDED = { seed: 20_261_225, numRuns: 100 };

const words = fc.constantFrom("Fernway", "Café Ünï", "O'Brien & Sons", "<b>Bold</b>", "日本茶", "=SUM(A1)", 'Say "hi"');

/** Parameters that are complete, and whose budget clears every platform's minimum. */
export const readyParameters = fc.record(
  {
    platforms: fc.shuffledSubarray([...PlatformId.options], { minLength: 1 }),
    budget: fc.record({
      amount: fc.integer({ min: 5_000_000, max: 900_000_000 }).map((cents) => cents / 100),
      currency: fc.constantFrom("USD", "EUR", "GBP"),
      period: fc.constantFrom(...BudgetPeriod.options),
    }),
    targetAudience: fc.record({
      demographics: fc.subarray(["students", "new parents", "runners", "<i>gamers</i>"]),
      ageRange: fc.tuple(fc.integer({ min: 18, max: 40 }), fc.integer({ min: 41, max: 65 })),
      countries: fc.subarray(["US", "GB", "DE", "JP", "BR"]),
    }),
    kpis: fc.subarray(Object.keys(KPI_LABELS), { maxLength: 3 }),
    productName: words,
  },
  { noNullPrototype: true },
) satisfies fc.Arbitrary<ParametersPatch>;

/** A confirmed campaign for the given platforms, in the user's default project unless another is named. */
export async function confirmedCampaign({ api }: TestUser, platforms = "Pinterest", project?: string) {
  const input = `We want installs of our garden diary app Fernlog from US women aged 26-41. Spend $90,000 on ${platforms}.`;
  const { campaignId } = await api.campaigns.parseCampaignRequest({ input, project });
  await api.campaigns.updateCampaign({ campaignId, confirm: true });
  return campaignId;
}

export function solidPicture(colour: string, width = 600, height = 600): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background: colour } })
    .png()
    .toBuffer();
}

/** The strongest of a picture's red, green and blue. */
export async function hueOf(picture: Buffer): Promise<string> {
  const means = (await sharp(picture).stats()).channels.slice(0, 3).map((channel) => channel.mean);
  return ["red", "green", "blue"][means.indexOf(Math.max(...means))];
}
