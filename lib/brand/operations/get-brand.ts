import * as z from "zod";
import { projectOperation } from "@/lib/projects";
import { ProjectRef } from "@/lib/projects/schemas";
import { exportBrand } from "../export/export-brand";
import { BrandResult, ExportFormat } from "../schemas";
import { currentBrand } from "../versions/read";

export const getBrand = projectOperation({
  role: "viewer",
  tool: { name: "get_brand", toolset: "references", card: "brand", outsideText: true },
})
  .route({
    method: "GET",
    path: "/brand",
    summary: "Get the brand",
    description:
      "The colours, fonts, logo and scales that the project's apps and ads wear. Version 0 is the default brand: " +
      "set one with capture_reference, import_tokens or update_brand. Use it before writing UI code, with format markdown.",
  })
  .input(
    z.object({
      project: ProjectRef,
      format: ExportFormat.optional().describe("Also give it as a file's text; layout is layout.tokens.json"),
    }),
  )
  .output(
    BrandResult.extend({
      text: z.string().optional().describe("The brand in the format asked for"),
      fileName: z.string().optional().describe("A name to save the text under"),
    }),
  )
  .handler(async ({ input, context }) => {
    const result = await currentBrand(context.project.id);
    if (!input.format) return result;
    const { name, content } = exportBrand(result.brand, input.format);
    return { ...result, text: content, fileName: name };
  });
