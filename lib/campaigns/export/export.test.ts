import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { placementOf } from "@/tests/support/ads";
import { emptyReading } from "../core";
import type { CampaignParameters } from "../schemas";
import { buildExport, type ExportInput, exportNeeds } from ".";

const COPY = {
  headlines: ["Bread by eight", 'Rye, "fresh" daily', "焼きたてのパン"],
  bodyText: ["Baked at dawn.\nAt your door.", "Order tonight; eat tomorrow.", "Try a loaf."],
  callsToAction: ["Shop Now", "Order Now", "Learn More"],
};

const parameters: CampaignParameters = {
  ...emptyReading().parameters,
  platforms: ["google", "instagram", "tiktok"],
  budget: { amount: 1000, currency: "EUR", period: "total", split: { google: 0.5, instagram: 0.25, tiktok: 0.25 } },
  targetAudience: { demographics: [], gender: "women", ageRange: [25, 70], location: ["Berlin"], countries: ["DE"] },
  kpis: ["ctr", "conversions"],
  startDate: "2027-03-01",
  durationDays: 30,
};

const image = (id: string, slide: number, headline?: string): ExportInput["images"][number] => ({
  placement: placementOf(id),
  slide,
  headline,
  kind: headline ? "composite" : "image",
  format: "jpg",
  bytes: Buffer.from(id + slide),
});

const campaign: ExportInput = {
  name: "Crème/Brûlée: spring",
  parameters,
  copy: parameters.platforms.map((platform) => ({ platform, ...COPY })),
  images: [
    image("google-search-square", 0),
    image("instagram-square", 0, COPY.headlines[1]),
    image("tiktok-vertical", 0, COPY.headlines[0]),
    image("tiktok-vertical", 1, COPY.headlines[1]),
  ],
  landingUrl: "example.com/bread?q={keyword}",
  keywords: ["sourdough delivery", "[rye bread]", '"fresh bread"', "-recipe"],
};

function readCsv(bytes: Uint8Array | undefined): Record<string, string>[] {
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of new TextDecoder()
    .decode(bytes)
    .matchAll(/(?:"((?:[^"]|"")*)"|([^,\r]*))(,|\r\n)/g)) {
    rows.at(-1)!.push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== ",") rows.push([]);
  }
  const [header = [], ...body] = rows.slice(0, -1);
  return body.map((cells) => Object.fromEntries(header.map((column, index) => [column, cells[index]!])));
}

async function exported(changes?: Partial<ExportInput>) {
  const result = await buildExport({ ...campaign, ...changes });
  const zip = unzipSync(result.bytes);
  return {
    ...result,
    zip,
    copy: readCsv(zip["copy.csv"]),
    google: readCsv(zip["google-ads-editor.csv"]),
    meta: readCsv(zip["meta-ads.csv"]),
  };
}

test("names each image by campaign, placement, size and slide", async () => {
  const { zip, files, fileName } = await exported();
  expect(fileName).toBe("creme-brulee-spring.zip");
  expect(Object.keys(zip)).toEqual(files);
  expect(files.filter((file) => file.startsWith("images/"))).toEqual([
    "images/google/creme-brulee-spring_google-search-square_1200x1200.jpg",
    "images/instagram/creme-brulee-spring_instagram-square_1080x1080.jpg",
    "images/tiktok/creme-brulee-spring_tiktok-vertical_720x1280_slide-1.jpg",
    "images/tiktok/creme-brulee-spring_tiktok-vertical_720x1280_slide-2.jpg",
  ]);
  expect(strFromU8(zip[files.at(-1)!]!)).toBe("tiktok-vertical1");
});

test("the copy sheet keeps every character, and counts as the platform does", async () => {
  const { copy, zip } = await exported();
  expect([...zip["copy.csv"]!.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const tiktok = copy.filter((row) => row.Platform === "TikTok");
  expect(tiktok.map((row) => row.Headline)).toEqual(COPY.headlines);
  expect(tiktok.map((row) => row.Body)).toEqual(COPY.bodyText);
  expect(tiktok[2]?.["Headline length"]).toBe("14");
});

test("the Google file has a paused campaign, its keywords and one responsive search ad", async () => {
  const { google } = await exported();
  expect(google[0]).toMatchObject({ "Campaign Status": "Paused", Budget: "16.66", "End Date": "2027-03-30" });
  expect(google[1]?.Location).toBe("Berlin");
  expect(
    google.filter((row) => row.Keyword).map((row) => `${row["Criterion Type"]}: ${row.Keyword}, ${row.Status}`),
  ).toEqual([
    "Broad: sourdough delivery, Paused",
    "Exact: rye bread, Paused",
    "Phrase: fresh bread, Paused",
    "Negative Broad: recipe, Paused",
  ]);
  expect(google.at(-1)).toMatchObject({
    "Ad type": "Responsive search ad",
    "Headline 3": COPY.headlines[2],
    "Final URL": "https://example.com/bread?q={keyword}",
    Status: "Paused",
  });
});

test("the Meta file pairs each image with its own headline, uses every variation, and is paused throughout", async () => {
  const { meta, files } = await exported();
  expect(meta.map((row) => row.Title)).toEqual([1, 0, 2].map((index) => COPY.headlines[index]));
  expect(meta[0]).toMatchObject({
    "Call to Action": "ORDER_NOW",
    "Campaign Objective": "Outcome Sales",
    "Ad Set Daily Budget": "8.33",
    "Age Max": "65",
    Countries: "DE",
  });
  for (const row of meta) {
    expect([row["Campaign Status"], row["Ad Set Run Status"], row["Ad Status"]]).toEqual([
      "PAUSED",
      "PAUSED",
      "PAUSED",
    ]);
    expect(files).toContain(`images/instagram/${row["Image File Name"]}`);
  }
});

test("asks for what is missing, and lists what only the account's owner can fill in", async () => {
  expect(exportNeeds(campaign)).toEqual([]);
  const { needs, accountFields, zip } = await exported({
    landingUrl: " ",
    keywords: [],
    parameters: { ...parameters, startDate: null },
  });
  expect(needs.map(({ field }) => field)).toEqual(["landingUrl", "keywords"]);
  expect(accountFields.map(({ column }) => column)).toEqual(
    expect.arrayContaining(["Link Object ID", "Final URL", "Keyword", "End Date"]),
  );
  expect(strFromU8(zip["README.txt"]!)).toMatch(/Narrow to Berlin.*not been tried on a real importer/s);
});

test("text that begins like a formula stays text in every sheet, with a warning", async () => {
  const headlines = ["=1+1", "+50% more", "-20% today", "@home", " =2", "\t=3"];
  const { copy, google, meta, warnings } = await exported({
    name: "=A1",
    copy: campaign.copy.map((each) => ({ ...each, headlines })),
  });
  expect([...copy, ...google, ...meta].flatMap(Object.values).filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
  expect(copy[1]?.Headline).toBe("'+50% more");
  expect(warnings).toHaveLength(3);
});

test("writes import files only for the chosen platforms, and refuses a landing URL that is not one", async () => {
  const { files } = await exported({ parameters: { ...parameters, platforms: ["tiktok"] }, images: [] });
  expect(files).toEqual(["README.txt", "copy.csv"]);
  await expect(exported({ landingUrl: "our home page" })).rejects.toMatchObject({ code: "VALIDATION_ERROR" });
});

test("a total with an end but no start is not left to overspend", async () => {
  const { accountFields } = await exported({
    parameters: { ...parameters, startDate: null, durationDays: null, endDate: "2027-09-01" },
  });
  expect(accountFields.filter(({ hint }) => hint.includes("no more than 30 days")).map(({ column }) => column)).toEqual(
    ["Start Date", "Ad Set Time Start"],
  );
});
