import * as z from "zod";
import { db } from "@/lib/platform/database";
import { fileUrl } from "@/lib/platform/files";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { BrandDetails, type Origin } from "../schemas";
import { differingPaths, isHandEdited } from "../versions/changes";
import { readProposal } from "../versions/offers";
import { imageUrl, toResult, withLogoUrl } from "../versions/read";
import { type BrandState, type StoredFont, type StoredOrigin, fontFilesInUse } from "../versions/state";
import { readVersion } from "../versions/store";

async function toOrigin({ crop, ...origin }: StoredOrigin): Promise<Origin> {
  return { ...origin, cropUrl: crop && (await imageUrl(crop, "evidence")) };
}

async function toFontLink({ sha256, ...face }: StoredFont) {
  const name = `${face.family} ${face.weight}.${face.format}`;
  return { ...face, url: await fileUrl({ sha256, name, mediaType: `font/${face.format}` }) };
}

/** A proposal is compared with the brand as it is now, and is not shown once it has nothing left to offer. */
async function describeProposal(projectId: string, state: BrandState): Promise<BrandDetails["proposal"]> {
  const proposal = await readProposal(db(), projectId);
  if (!proposal) return undefined;
  const { id, source, change } = proposal;
  const changes = await Promise.all(
    differingPaths(state, change).map(async (path) => ({
      path,
      handEdited: isHandEdited(state, path),
      origin: await toOrigin({ kind: "reference", source, ...change.evidence?.[path] }),
    })),
  );
  return changes.every(({ handEdited }) => handEdited)
    ? undefined
    : { id, source, changes, brand: await withLogoUrl(change) };
}

export const getBrandDetails = projectOperation({ role: "viewer" })
  .route({
    method: "GET",
    path: "/brand/details",
    summary: "Get the brand with its files",
    description: "The brand, signed URLs of its logo and font files, where each value came from, and any proposal.",
  })
  .input(z.object({ project: ProjectRef }))
  .output(BrandDetails)
  .handler(async ({ context: { project } }) => {
    const current = await readVersion(db(), project.id);
    const origins = Object.entries(current.state.origins).map(async ([path, origin]) => [path, await toOrigin(origin)]);
    return {
      ...(await toResult(current)),
      fontFiles: await Promise.all(fontFilesInUse(current.state).map(toFontLink)),
      origins: Object.fromEntries(await Promise.all(origins)),
      proposal: await describeProposal(project.id, current.state),
    };
  });
