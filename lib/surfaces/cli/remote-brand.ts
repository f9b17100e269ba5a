import { BrandDetails, type BrandKit } from "@/lib/brand/schemas";
import { fetchFromServer } from "./remote";

async function download(url: string): Promise<{ mediaType: string; bytes: Uint8Array }> {
  const response = await fetchFromServer(url);
  return { mediaType: response.headers.get("content-type") ?? "", bytes: await response.bytes() };
}

/** A project's brand from the server, the same as a run there would be given. */
export async function fetchProjectBrandKit(project: string): Promise<BrandKit> {
  const response = await fetchFromServer(`/api/v1/brand/details?${new URLSearchParams({ project })}`);
  const details = BrandDetails.parse(await response.json());
  const { logoUrl, ...brand } = details.brand;
  const [logo, fontFiles] = await Promise.all([
    logoUrl ? download(logoUrl) : undefined,
    Promise.all(details.fontFiles.map(async ({ url, ...face }) => ({ ...face, bytes: (await download(url)).bytes }))),
  ]);
  return { brand, logo, fontFiles };
}
