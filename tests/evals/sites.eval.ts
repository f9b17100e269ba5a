import path from "node:path";
import type { Browser } from "playwright-core";
import { launchBrowser } from "@/lib/references/capture/browser";
import { captureSite } from "@/lib/references/capture/capture-site";
import { brandOf } from "@/lib/references/reading/reading";
import type { Figure } from "../support/measure";
import { OTHER_SITES, readSites, serveSite, type Site } from "../support/sites";

/** What was read wrongly, if anything. */
async function faultOn(site: Site, renameVariables: boolean, browser: Browser): Promise<string | undefined> {
  const server = await serveSite(site, renameVariables);
  try {
    const { reading } = await captureSite(server.page, {
      browser,
      policy: { allowHosts: [server.host], allowPublic: false },
    });
    const { colors, fonts } = brandOf(reading);
    const found = [colors?.primary, fonts?.body, fonts?.heading].join(", ");
    const expected = [site.primary, site.body_font, site.heading_font].join(", ");
    return found === expected ? undefined : `${site.package}/${site.entry_html} gave ${found}`;
  } finally {
    server.close();
  }
}

export default async function sites(samples: string): Promise<Figure[]> {
  const given = readSites(path.join(samples, "sites.tsv"));
  const runs = [
    { name: "sample sites as they are", list: given, rename: false, least: given.length - 1 },
    { name: "sample sites with CSS variables renamed", list: given, rename: true, least: given.length - 1 },
    { name: "other sites (model-labelled)", list: readSites(OTHER_SITES), rename: true },
  ];
  const browser = await launchBrowser();
  const figures: Figure[] = [];
  try {
    for (const { name, list, rename, least } of runs) {
      const faults: string[] = [];
      for (const site of list) faults.push((await faultOn(site, rename, browser)) ?? "");
      const right = faults.filter((fault) => !fault).length;
      figures.push({
        name: `Primary colour and both fonts right, ${name}`,
        value: [`${right} of ${list.length}`, ...faults.filter(Boolean)].join("; "),
        ...(least && { target: `at least ${least}`, met: right >= least }),
      });
    }
  } finally {
    await browser.close();
  }
  return figures;
}
