import { cleanBrand, DEFAULT_BRAND, mergeBrand } from "@/lib/brand/core";
import { candidateUrls } from "@/lib/references/capture/address";
import { captureSite } from "@/lib/references/capture/capture-site";
import type { Capture } from "@/lib/references/capture/read-site";
import { describeValue } from "@/lib/references/core";
import { brandOf, findingsOf } from "@/lib/references/reading/reading";
import { printProgress, printResult } from "../report";

interface CaptureFlags {
  json?: boolean;
  thirdParty?: boolean;
}

function table({ reading, logo }: Capture): string {
  const rows = findingsOf(reading).map(
    ([path, { value, confidence }]) => [path as string, confidence, describeValue(value)] as const,
  );
  if (logo)
    rows.push(["logo", logo.confidence, logo.value.url.startsWith("data:") ? "drawn in the page" : logo.value.url]);
  const lines = rows.map(
    ([label, confidence, text]) => `${label.padEnd(21)} ${`${Math.round(confidence * 100)}%`.padStart(4)}  ${text}`,
  );
  // The page's words must not drive the terminal.
  return [`${"".padEnd(21)} Sure`, ...lines].map((line) => line.replace(/\p{Cc}/gu, "")).join("\n");
}

export async function capture(address: string, { json, thirdParty = true }: CaptureFlags): Promise<void> {
  const [url] = candidateUrls(address);
  printProgress(`Capturing ${url.host}${url.pathname}`);
  const policy = thirdParty ? { allowPrivate: true } : { allowHosts: [url.host], allowPublic: false };
  const found = await captureSite(address, { policy });
  for (const warning of found.warnings) printProgress(`Warning: ${warning}`);
  const brand = {
    ...mergeBrand(DEFAULT_BRAND, cleanBrand(brandOf(found.reading)).brand),
    logoUrl: found.logo?.value.url,
  };
  printResult(json ? JSON.stringify(brand, null, 2) : table(found));
}
