import { offerBrand, prepareBrandOffer } from "@/lib/brand";
import type { BrandEvidence, BrandFontFile } from "@/lib/brand/schemas";
import { db, type ReferenceOrigin, type Transaction } from "@/lib/platform/database";
import { brandOf, findingsOf, foldReadings, prevailing, type Evidence, type Reading } from "../reading/reading";
import type { BrandOutcome, OutlineItem, SaveOutcome, SaveResult } from "../schemas";
import { isFullPage } from "../session/screenshots";
import { sessionFileName, siteOf, type Session } from "../session/session";
import { knownReading, lockLibrary, recordReadings } from "./library";
import { nameScreenshots, type StoredImage } from "./screenshots";

/** A session whose images are stored, and which has yet to get its number. */
export interface Draft {
  session: Session;
  images: StoredImage[];
  reading: Reading;
  id?: string;
  /** Kept if it is higher than any in the project, so an import keeps its gaps. */
  number?: number;
  outline?: OutlineItem[];
}

export interface Saving {
  projectId: string;
  userId: string;
  origin: ReferenceOrigin;
  applyToBrand?: boolean;
  /** What only a capture has. A capture offers all that it read, since it shows one whole brand. */
  files?: { logo?: Evidence & { bytes: Uint8Array }; fontFiles: BrandFontFile[] };
}

function evidenceOf(
  { confidence, selector, note, elementId }: Evidence,
  drafts: Draft[],
): BrandEvidence[keyof BrandEvidence] {
  // Ids restart in every session, so a crop can be told only where there is one session.
  const images = drafts.length === 1 && elementId ? (drafts[0]?.images ?? []) : [];
  const crop = images.find(({ slots }) => slots.some((slot) => slot.ownerId === elementId && !isFullPage(slot)));
  return { confidence, selector, note, crop: crop && { sha256: crop.sha256, mediaType: crop.mediaType } };
}

async function prepareOffer(drafts: Draft[], { projectId, files }: Saving) {
  const read = foldReadings(drafts.map(({ reading }) => reading));
  const offered = files ? read : prevailing(await knownReading(projectId), read);
  const findings: [string, Evidence][] = findingsOf(offered);
  if (files?.logo) findings.push(["logo", files.logo]);
  if (findings.length === 0) return undefined;
  return prepareBrandOffer({
    ...files,
    source: [...new Set(drafts.map(({ session }) => siteOf(session.source_url)))].slice(0, 3).join(", "),
    brand: brandOf(offered),
    evidence: Object.fromEntries(findings.map(([path, finding]) => [path, evidenceOf(finding, drafts)])),
  });
}

async function insertSession(tx: Transaction, draft: Draft, number: number, { projectId, origin }: Saving) {
  const screenshots = await nameScreenshots(tx, projectId, number, draft.images);
  const { id } = await tx.referenceSession.create({
    data: {
      id: draft.id,
      projectId,
      number,
      origin,
      data: JSON.stringify(draft.session),
      reading: JSON.stringify(draft.reading),
      outline: draft.outline && JSON.stringify(draft.outline),
    },
    select: { id: true },
  });
  if (screenshots.length > 0) {
    await tx.referenceScreenshot.createMany({ data: screenshots.map((row) => ({ ...row, sessionId: id })) });
  }
  return saveResultOf(id, number, screenshots.length);
}

export function saveResultOf(referenceId: string, number: number, screenshots: number): SaveResult {
  return {
    success: true,
    session_file: sessionFileName(number),
    session_number: number,
    screenshots_saved: screenshots,
    merged_reference_updated: true,
    referenceId,
  };
}

/** Numbers and stores sessions, and offers the brand what they add, all in one transaction. */
export async function saveSessions(drafts: Draft[], saving: Saving) {
  const { projectId, userId, applyToBrand: apply } = saving;
  const offer = await prepareOffer(drafts, saving);
  return db().$transaction(async (tx) => {
    const known = await lockLibrary(tx, projectId);
    const last = await tx.referenceSession.findFirst({
      where: { projectId },
      orderBy: { number: "desc" },
      select: { number: true },
    });
    let number = last?.number ?? 0;
    const saved: SaveResult[] = [];
    for (const draft of drafts) {
      number = Math.max(number + 1, draft.number ?? 0);
      saved.push(await insertSession(tx, draft, number, saving));
    }
    await recordReadings(tx, projectId, [known, ...drafts.map(({ reading }) => reading)]);
    const result = offer && (await offerBrand(tx, { projectId, userId, offer, apply }));
    const brandChange: BrandOutcome = result?.outcome ?? "unchanged";
    return { saved, brandChange, warnings: [...(offer?.warnings ?? []), ...keptWarnings(result?.kept)] };
  });
}

export function keptWarnings(kept: string[] = []): string[] {
  return kept.length > 0 ? [`The brand keeps its hand edits to ${kept.join(", ")}.`] : [];
}

const MAX_WARNINGS = 20;

export function capped(warnings: string[]): string[] {
  const more = warnings.length - MAX_WARNINGS;
  return more > 0 ? [...warnings.slice(0, MAX_WARNINGS), `And ${more} more.`] : warnings;
}

export async function saveSession(draft: Draft, saving: Saving, earlierWarnings: string[]): Promise<SaveOutcome> {
  const {
    saved: [result],
    brandChange,
    ...later
  } = await saveSessions([draft], saving);
  if (!result) throw new Error("A session was saved without a result");
  const warnings = capped([...earlierWarnings, ...later.warnings]);
  return { ...result, brandChange, ...(warnings.length > 0 && { warnings }) };
}
