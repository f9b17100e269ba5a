import { db } from "@/lib/platform/database";
import { fileUrl, readFile } from "@/lib/platform/files";
import type { BrandKit, BrandResult, StoredImage } from "../schemas";
import { fontFilesInUse } from "./state";
import { type Versioned, readVersion } from "./store";

export function imageUrl(image: StoredImage, name: string): Promise<string> {
  const extension = /^image\/([a-z]+)/.exec(image.mediaType)?.[1] ?? "img";
  return fileUrl({ ...image, name: `${name}.${extension}` });
}

export async function withLogoUrl<Values extends object>({ brand, logo }: { brand: Values; logo?: StoredImage }) {
  return logo ? { ...brand, logoUrl: await imageUrl(logo, "logo") } : brand;
}

export async function toResult({ state, version }: Versioned): Promise<BrandResult> {
  return { brand: await withLogoUrl(state), version };
}

export async function currentBrand(projectId: string): Promise<BrandResult> {
  return toResult(await readVersion(db(), projectId));
}

/** A brand with its files' bytes. It has no `logoUrl`, so that what is made from one version is always the same. */
export async function loadBrandKit(projectId: string, wanted?: number): Promise<{ kit: BrandKit; version: number }> {
  const { state, version } = await readVersion(db(), projectId, wanted);
  const logo = state.logo && { mediaType: state.logo.mediaType, bytes: await readFile(state.logo.sha256) };
  const fontFiles = await Promise.all(
    fontFilesInUse(state).map(async ({ sha256, ...face }) => ({ ...face, bytes: await readFile(sha256) })),
  );
  return { kit: { brand: state.brand, logo, fontFiles }, version };
}
