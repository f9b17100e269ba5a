import * as z from "zod";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { projectOperation } from "@/lib/projects";
import { Label, ProjectRef } from "@/lib/projects/schemas";
import { storeLogoAt } from "../files/logo";
import { importTokens } from "../import/import-tokens";
import { BaseVersion, BrandResult, type StoredImage } from "../schemas";
import { applyChange } from "../versions/changes";
import { toResult } from "../versions/read";
import { changeBrand, readVersion } from "../versions/store";

const TokenFile = z.object({
  name: Label(255).describe("The file's name; one with 'dark' in it is the dark theme"),
  content: z.string().describe("Its text"),
});

/** A logo that cannot be had is no reason to lose the colours. */
async function fetchLogo(projectId: string, url: string, warnings: string[]): Promise<StoredImage | undefined> {
  try {
    return await storeLogoAt(url, (await readVersion(db(), projectId)).state.logo);
  } catch (error) {
    if (!(error instanceof AppError) || error.status >= 500) throw error;
    warnings.push(`The logo was skipped. ${error.message}`);
    return undefined;
  }
}

export const importBrandTokens = projectOperation({
  role: "editor",
  tool: {
    name: "import_tokens",
    toolset: "references",
    card: "brand",
    idempotent: true,
    outsideText: true,
    openWorld: true,
  },
})
  .route({
    method: "POST",
    path: "/brand/import",
    summary: "Import design tokens",
    description:
      "Use it to set the brand from DTCG, Tokens Studio, Figma or Style Dictionary JSON, layout.tokens.json or CSS variables. " +
      "Give files that alias each other in one call. What they do not mention stays as it is. Read the warnings: " +
      "they name broken aliases and guesses, which update_brand can correct.",
  })
  .input(
    z.object({
      files: z.array(TokenFile).min(1).max(200).describe("A later file overrides an earlier one"),
      project: ProjectRef,
      baseVersion: BaseVersion,
    }),
  )
  .output(BrandResult.extend({ warnings: z.array(z.string()).describe("What was skipped or guessed") }))
  .handler(async ({ input: { files, baseVersion }, context: { project, caller } }) => {
    const { brand, warnings } = importTokens(files);
    const logo = brand.logoUrl ? await fetchLogo(project.id, brand.logoUrl, warnings) : undefined;
    const names = files.map((file) => file.name);
    const origin = {
      kind: "import",
      source: names.length > 3 ? `${names[0]} and ${names.length - 1} more files` : names.join(", "),
    } as const;
    const by = { projectId: project.id, userId: caller.userId, baseVersion, ...origin };
    return {
      ...(await toResult(await changeBrand(by, (state) => applyChange(state, { brand, logo }, origin)))),
      warnings,
    };
  });
