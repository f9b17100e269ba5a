import type { Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { cleanBrand } from "../clean";
import { storeFoundFonts } from "../files/fonts";
import { storeLogo } from "../files/logo";
import type { BrandEvidence, BrandFontFile, BrandPath, PartialBrand } from "../schemas";
import { applyReference, differingPaths, isHandEdited } from "./changes";
import { type BrandChange, pathsIn } from "./state";
import { addVersion, lockBrand } from "./store";

interface FoundBrand {
  /** Names the reference in the brand's history: "example.com". */
  source: string;
  brand: PartialBrand;
  logo?: { bytes: Uint8Array };
  fontFiles?: BrandFontFile[];
  evidence?: BrandEvidence;
}

interface BrandOffer {
  source: string;
  change: BrandChange;
  warnings: string[];
}

interface OfferResult {
  outcome: "set" | "applied" | "proposed" | "unchanged";
  version: number;
  /** Hand edits that the reference disagrees with. */
  kept: BrandPath[];
}

/** Checks what a reference found and stores its files. Call it before the transaction that calls `offerBrand`. */
export async function prepareBrandOffer(found: FoundBrand): Promise<BrandOffer> {
  const { brand, problems } = cleanBrand({ ...found.brand, logoUrl: undefined });
  const warnings = problems.map(({ path, message }) => `The brand's ${path} was skipped: ${message}.`);
  const skipLogo = (error: unknown) => {
    if (!(error instanceof AppError) || error.status >= 500) throw error;
    warnings.push(error.message);
    return undefined;
  };
  const logo = found.logo && (await storeLogo(found.logo.bytes, "The logo").catch(skipLogo));
  const fontFiles = await storeFoundFonts(found.fontFiles ?? []);
  return { source: found.source, change: { brand, logo, fontFiles, evidence: found.evidence }, warnings };
}

/**
 * A project's first reference sets whatever nobody has chosen yet. All else that a reference finds becomes the
 * project's proposal, or with `apply` goes in at once. A hand edit is never replaced.
 */
export async function offerBrand(
  tx: Transaction,
  { projectId, userId, offer, apply }: { projectId: string; userId?: string; offer: BrandOffer; apply?: boolean },
): Promise<OfferResult> {
  const { source, change } = offer;
  const current = await lockBrand(tx, projectId);
  const { origins } = current.state;
  // A reference that found no primary colour has not given the project a brand yet.
  const isFirst =
    !origins["colors.primary"] ||
    !(await tx.brandVersion.findFirst({ where: { projectId, kind: "reference" }, select: { version: true } }));
  const open = pathsIn(change).filter((path) => !isHandEdited(current.state, path));
  // A dark theme is no use without the light colours that it was read with.
  const isUnchosen = (path: BrandPath) =>
    !origins[path] && !(path.startsWith("darkColors") && origins["colors.primary"]);
  const taken = apply ? open : open.filter(isUnchosen);
  const state = apply || isFirst ? applyReference(current.state, change, source, taken) : current.state;
  const { version } = await addVersion(tx, current, state, { projectId, userId, kind: "reference", source });

  const differing = differingPaths(state, change);
  const kept = differing.filter((path) => isHandEdited(state, path));
  const proposes = differing.length > kept.length;
  const pending = apply ? await readProposal(tx, projectId) : undefined;
  const isSettled = pending && differingPaths(state, pending.change).every((path) => isHandEdited(state, path));
  if (proposes || isSettled) await tx.brandProposal.deleteMany({ where: { projectId } });
  if (proposes) await tx.brandProposal.create({ data: { projectId, source, change: JSON.stringify(change) } });
  const changed = apply && !isFirst ? "applied" : "set";
  return { outcome: proposes ? "proposed" : version > current.version ? changed : "unchanged", version, kept };
}

export async function readProposal(client: Transaction, projectId: string) {
  const row = await client.brandProposal.findUnique({ where: { projectId } });
  return row ? { id: row.id, source: row.source, change: JSON.parse(row.change) as BrandChange } : undefined;
}

/** Removes the proposal and gives it. With `id`, it must be the one that the caller was shown. */
export async function takeProposal(tx: Transaction, projectId: string, id?: string) {
  const proposal = await readProposal(tx, projectId);
  if (!proposal || (id && id !== proposal.id)) {
    const message = proposal ? "A newer reference has replaced that proposal." : "This brand has no proposal waiting.";
    throw new AppError("CONFLICT", message, { suggestions: ["Read the brand's details again, or reload the page."] });
  }
  await tx.brandProposal.delete({ where: { projectId } });
  return proposal;
}
