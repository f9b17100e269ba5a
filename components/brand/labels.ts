import type { BrandPath, Origin } from "@/lib/brand/schemas";

export const PART_LABELS: Record<BrandPath | "fontFiles", string> = {
  name: "Name",
  description: "Description",
  logo: "Logo",
  "colors.primary": "Primary colour",
  "colors.secondary": "Secondary colour",
  "colors.background": "Background",
  "colors.text": "Text colour",
  "darkColors.primary": "Dark primary",
  "darkColors.secondary": "Dark secondary",
  "darkColors.background": "Dark background",
  "darkColors.text": "Dark text",
  "fonts.heading": "Heading font",
  "fonts.body": "Body font",
  fontFiles: "Font files",
  typeScale: "Text sizes",
  radii: "Corners",
  spacing: "Spacing",
  shadows: "Shadows",
};

export function describeOrigin(origin: Origin | undefined): string | undefined {
  if (!origin) return undefined;
  return origin.kind === "edit" ? "Set by hand" : `From ${origin.source}`;
}
