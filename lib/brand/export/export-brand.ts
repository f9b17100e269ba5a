import { layoutTokensOf } from "../layout-tokens/from-brand";
import type { Brand, ExportFormat } from "../schemas";
import { exportCss, exportTailwind } from "./css";
import { exportDtcg } from "./dtcg";
import { exportGuide } from "./guide";

/** The factory needs every key, so defaults fill the gaps, and `brandScales` tells an import what the brand had. */
function exportLayoutTokens(brand: Brand): object {
  const { typeScale, radii, spacing, shadows, ...identity } = brand;
  return { ...identity, ...layoutTokensOf(brand), brandScales: { typeScale, radii, spacing, shadows } };
}

const asJson = (build: (brand: Brand) => object) => (brand: Brand) => `${JSON.stringify(build(brand), null, 2)}\n`;

const WRITERS: Record<ExportFormat, { name: string; write: (brand: Brand) => string }> = {
  dtcg: { name: "brand.tokens.json", write: asJson(exportDtcg) },
  css: { name: "brand.css", write: exportCss },
  tailwind: { name: "theme.css", write: exportTailwind },
  layout: { name: "layout.tokens.json", write: asJson(exportLayoutTokens) },
  markdown: { name: "BRAND.md", write: exportGuide },
};

/** A brand as a file. `importTokens` reads each format but Markdown back to the same brand. */
export function exportBrand(brand: Brand, format: ExportFormat): { name: string; content: string } {
  const { name, write } = WRITERS[format];
  return { name, content: write(brand) };
}
