import type { Placement } from "../platforms";
import type { CampaignParameters, CopyDraft, PlatformId } from "../schemas";

export interface ExportImage {
  placement: Placement;
  slide?: number;
  kind: "composite" | "image";
  format: "jpg" | "png";
  bytes: Uint8Array;
  /** The headline drawn on a composite, which pairs it with that variation of the copy. */
  headline?: string;
}

export interface ExportInput {
  /** The campaign's title. */
  name: string;
  brandName?: string;
  parameters: CampaignParameters;
  copy: (CopyDraft & { platform: PlatformId })[];
  images: ExportImage[];
  /** The product's URL when absent. */
  landingUrl?: string;
  /** In Google's notation: broad, "phrase", [exact] or -negative. */
  keywords?: string[];
}

export interface ExportNeed {
  field: "landingUrl" | "keywords";
  question: string;
}

/** Something that only the owner of the ad account can fill in. */
export interface AccountField {
  file: string;
  column: string;
  hint: string;
}

export interface Variation {
  headline: string;
  body: string;
  callToAction: string;
}

export interface NamedImage extends ExportImage {
  fileName: string;
}

/** The input with its images named and its landing URL settled. */
export interface Campaign extends ExportInput {
  images: NamedImage[];
  landingUrl: string;
}

export type Row = Record<string, string | number | undefined>;

/** One CSV file. Its columns are the keys of its rows, in the order in which they first appear. */
export interface Sheet {
  file: string;
  rows: Row[];
  toFill: Omit<AccountField, "file">[];
  warnings: string[];
}
