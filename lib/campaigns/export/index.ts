import { AppError } from "@/lib/platform/errors";
import { formatOf } from "../platforms";
import { copySheet } from "./copy-sheet";
import { googleSheet } from "./google";
import { guideText } from "./guide";
import { META_PLATFORMS, metaSheet } from "./meta";
import type { AccountField, Campaign, ExportImage, ExportInput, ExportNeed, NamedImage, Sheet } from "./types";

export type { ExportInput } from "./types";

export interface CampaignExport {
  /** A ZIP file. */
  bytes: Uint8Array;
  fileName: string;
  files: string[];
  /** What was not given. The files are still written, with those cells blank. */
  needs: ExportNeed[];
  accountFields: AccountField[];
  warnings: string[];
}

const BEGINS_LIKE_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** The questions to ask before exporting. */
export function exportNeeds({ parameters, landingUrl, keywords }: Omit<ExportInput, "images" | "copy">): ExportNeed[] {
  const needs: ExportNeed[] = [];
  if (!landingUrl?.trim() && !parameters.productUrl) {
    needs.push({ field: "landingUrl", question: "Which page should the ads open?" });
  }
  const isSearch = parameters.platforms.includes("google") && formatOf(parameters, "google") !== "display";
  if (isSearch && !keywords?.some((keyword) => keyword.trim())) {
    needs.push({ field: "keywords", question: "Which Google searches should show the ad?" });
  }
  return needs;
}

function landingUrlOf({ landingUrl, parameters }: ExportInput): string {
  const given = landingUrl?.trim() || parameters.productUrl || "";
  // Kept as it was typed: parsing would escape the braces of a platform's tracking fields, such as {keyword}.
  const address = !given || /^[a-z][\w+-]*:(?!\d)/i.test(given) ? given : `https://${given}`;
  if (!address || (/^https?:\/\/\S+$/i.test(address) && URL.canParse(address))) return address;
  throw new AppError("VALIDATION_ERROR", `The landing URL "${given.slice(0, 100)}" is not a web address.`, {
    suggestions: ["Give a whole address, such as https://example.com/offer."],
  });
}

/** Plain ASCII, since Meta matches an image to its row by name, and not every unzipper keeps other letters. */
function fileStem(name: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (
    plain
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40)
      .replace(/-$/, "") ?? "campaign"
  );
}

function nameImages(stem: string, images: ExportImage[]): NamedImage[] {
  return images.map((image) => {
    const { placement, slide = 0, kind, format } = image;
    const siblings = images.filter((other) => other.placement.id === placement.id);
    const parts = [
      stem,
      placement.id,
      `${placement.width}x${placement.height}`,
      siblings.some((other) => other.slide) && `slide-${slide + 1}`,
      kind === "image" && siblings.some((other) => other.kind === "composite") && "no-text",
    ];
    return { ...image, fileName: `${parts.filter(Boolean).join("_")}.${format}` };
  });
}

const looksLikeFormula = (cell: unknown) => typeof cell === "string" && BEGINS_LIKE_FORMULA.test(cell);

/** UTF-8 with a byte order mark, which Excel needs. An apostrophe keeps a spreadsheet from running a cell. */
async function csvOf({ rows }: Sheet): Promise<Uint8Array> {
  const { stringify } = await import("csv-stringify/sync");
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cast = { string: (cell: string) => (looksLikeFormula(cell) ? `'${cell}` : cell) };
  // Where Excel splits on semicolons, an unquoted one would start a new cell.
  const quoting = { quoted_match: /[;\t\r\n]/, record_delimiter: "windows" as const };
  return Buffer.from(stringify(rows, { columns, header: true, bom: true, cast, ...quoting }));
}

function formulaWarnings({ file, rows }: Sheet): string[] {
  const cells = rows.flatMap((row) => Object.entries(row));
  const columns = [...new Set(cells.filter(([, cell]) => looksLikeFormula(cell)).map(([column]) => column))];
  const advice = "An apostrophe in front keeps it as text. Remove it in the ad tool.";
  return columns.length > 0 ? [`In ${file}, text under ${columns.join(", ")} begins like a formula. ${advice}`] : [];
}

/** The campaign as a ZIP: named images, a copy sheet, import files for Google and Meta, and a short guide. */
export async function buildExport(input: ExportInput): Promise<CampaignExport> {
  const { platforms } = input.parameters;
  const stem = fileStem(input.name);
  const campaign: Campaign = { ...input, images: nameImages(stem, input.images), landingUrl: landingUrlOf(input) };
  const sheets = [
    copySheet(campaign),
    ...(platforms.includes("google") ? [googleSheet(campaign)] : []),
    ...(platforms.some((platform) => META_PLATFORMS.includes(platform)) ? [metaSheet(campaign)] : []),
  ].filter(({ rows }) => rows.length > 0);
  const accountFields = sheets.flatMap(({ file, toFill }) => toFill.map((field) => ({ file, ...field })));
  const warnings = sheets.flatMap((sheet) => [...sheet.warnings, ...formulaWarnings(sheet)]);

  const guide = guideText(
    campaign,
    sheets.map(({ file }) => file),
    accountFields,
    warnings,
  );
  const entries: Record<string, [Uint8Array, { level: 0 | 6 }]> = { "README.txt": [Buffer.from(guide), { level: 6 }] };
  for (const sheet of sheets) entries[sheet.file] = [await csvOf(sheet), { level: 6 }];
  for (const { placement, fileName, bytes } of campaign.images) {
    entries[`images/${placement.platform}/${fileName}`] = [bytes, { level: 0 }];
  }
  const { zipSync } = await import("fflate");
  // A fixed date makes the same campaign the same file, which the file store then keeps once.
  const bytes = zipSync(entries, { mtime: new Date(2000, 0, 1) });
  return {
    bytes,
    fileName: `${stem}.zip`,
    files: Object.keys(entries),
    needs: exportNeeds(input),
    accountFields,
    warnings,
  };
}
