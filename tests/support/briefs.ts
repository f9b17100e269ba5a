import * as fc from "fast-check";
import { applyPatch, emptyReading, readBriefByRules, reviewCampaign } from "@/lib/campaigns/core";
import { PlatformId, type ParametersPatch, type Reading } from "@/lib/campaigns/schemas";

export const TODAY = "2027-01-04";
export const PROPERTY_RUNS = { seed: 20_270_104, numRuns: 100 };

export const read = (input: string, earlier?: Reading) => readBriefByRules(input, { today: TODAY, earlier });
export const review = (reading: Reading) => reviewCampaign(reading, { today: TODAY });

/** A confirmable campaign, with `patch` applied. */
export function campaignWith(patch: ParametersPatch = {}): Reading {
  const base = applyPatch(emptyReading(), {
    budget: { amount: 50_000, currency: "USD" },
    platforms: ["facebook"],
    targetAudience: { countries: ["US"] },
  });
  return applyPatch(base, patch);
}

export const anyPlatform = fc.constantFrom(...PlatformId.options);
export const anyPlatforms = fc.uniqueArray(anyPlatform, { minLength: 1, maxLength: 4 });
