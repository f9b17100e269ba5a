import * as z from "zod";
import { AppError, type ErrorCode } from "@/lib/platform/errors";
import { log } from "@/lib/platform/log";
import { formatBytes } from "@/lib/platform/text";
import { lookUpProject, projectOperation, type ProjectLocator } from "@/lib/projects";
import { readSession } from "../reading/read-session";
import { SaveOutcome } from "../schemas";
import { MAX_REFERENCE_BYTES, validateSave } from "../session/validate";
import { saveSession } from "../store/save";
import { storeScreenshots } from "../store/screenshots";

const SPECIFIED_CODES: Partial<Record<ErrorCode, ErrorCode>> = {
  MALFORMED_JSON: "VALIDATION_ERROR",
  INTERNAL_ERROR: "WRITE_ERROR",
};

/** The tool and its route have an error body of their own, which their callers are written against. */
export function referenceErrorBody({ code, message, details, suggestions }: AppError) {
  return { success: false, error: SPECIFIED_CODES[code] ?? code, message, details, suggestions };
}

const viaIdeaFolder: ProjectLocator = {
  field: "data",
  async locate(data, userId) {
    const { ideaFolder } = validateSave(data);
    const project = await lookUpProject(userId, ideaFolder);
    if (project) return project;
    throw new AppError("IDEA_NOT_FOUND", `Idea folder not found: ${ideaFolder.slice(0, 200)}`, {
      suggestions: ["idea_folder is a project's name. See yours with list_projects, or make one with create_project."],
    });
  },
};

export const saveUiuxReference = projectOperation({
  role: "editor",
  via: viaIdeaFolder,
  tool: { name: "save_uiux_reference", toolset: "references", errorBody: referenceErrorBody },
})
  .route({
    method: "POST",
    path: "/references",
    summary: "Save a reference",
    description:
      "Saves colours, elements, screenshots and design tokens as the project's next session. Use it when you have " +
      "gathered them yourself; capture_reference reads a page for you. The first reference sets the brand, which " +
      "get_brand then shows.",
  })
  .input(
    z.object({
      data: z
        .looseObject({})
        .describe(
          'Needs version ("1.0"), source_url, timestamp (ISO 8601), idea_folder (a project\'s name), and at least one ' +
            "of: colors [{id, hex, role?, context?}], elements [{id, selector, comment?, screenshots?: {full_page, " +
            'element_crop}}], design_tokens {colors, typography}. A screenshot is "base64:…". Up to 10 MB',
        ),
    }),
  )
  .output(SaveOutcome)
  .handler(async ({ input, context: { project, caller } }) => {
    const json = JSON.stringify(input.data);
    if (Buffer.byteLength(json) > MAX_REFERENCE_BYTES) {
      throw new AppError(
        "PAYLOAD_TOO_LARGE",
        `The reference is larger than the limit of ${formatBytes(MAX_REFERENCE_BYTES)}.`,
        {
          suggestions: ["Shrink its screenshots, or spread its elements over several saves."],
        },
      );
    }
    // Saving writes paths over the screenshots, so it works on a copy.
    const { session } = validateSave(JSON.parse(json));
    const { images, warnings } = await storeScreenshots(session);
    if (warnings.length > 0) log().warn({ skipped: warnings.length }, "Skipped screenshots that are not images");
    const saving = { projectId: project.id, userId: caller.userId, origin: "saved" as const };
    return saveSession({ session, images, reading: readSession(session) }, saving, warnings);
  });
