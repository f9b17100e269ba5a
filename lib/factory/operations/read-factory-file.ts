import { isUtf8 } from "node:buffer";
import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { NextCursor } from "@/lib/platform/operation/paging";
import { projectOperation } from "@/lib/projects";
import { innerPath, openOutput } from "../runs/output";
import { byRunId } from "../runs/run";
import { RunId } from "../schemas";

const FILES_A_PAGE = 200;
const CHARACTERS_A_PAGE = 20_000;

const cursorAt = (end: number, length: number) => (end < length ? String(end) : undefined);

function pageOfText(text: string, start: number): { content: string; nextCursor?: string } {
  let page = text.slice(start, start + CHARACTERS_A_PAGE);
  // Quotes and line ends grow when the page is written as JSON.
  while (JSON.stringify(page).length > CHARACTERS_A_PAGE) page = page.slice(0, page.length * 0.9);
  // Never part the halves of a surrogate pair.
  const content = page.replace(/[\ud800-\udbff]$/, "");
  return { content, nextCursor: cursorAt(start + content.length, text.length) };
}

export const readFactoryFile = projectOperation({
  role: "viewer",
  via: byRunId,
  tool: { name: "read_factory_file", toolset: "factory", outsideText: true },
})
  .route({
    method: "GET",
    path: "/factory/runs/{runId}/files",
    summary: "Read a generated file",
    description:
      "After get_factory_run, reads one of the run's files, or lists the files when path is a folder or left out. Use it to review " +
      "ui-model.json or a page; for everything, fetch the run's downloadUrl. If cut, pass nextCursor for more.",
  })
  .input(
    z.object({
      runId: RunId,
      path: z.string().optional().describe("Such as react/src/main.tsx"),
      cursor: z.string().regex(/^\d+$/, "Pass nextCursor unchanged").optional().describe("The previous nextCursor"),
    }),
  )
  .output(
    z.object({
      files: z
        .array(z.object({ path: z.string(), size: z.number() }))
        .optional()
        .describe("For a folder"),
      path: z.string().optional(),
      size: z.number().optional().describe("In bytes"),
      content: z.string().optional().describe("Absent for a file that is not text"),
      nextCursor: NextCursor,
    }),
  )
  .handler(async ({ input }) => {
    const output = await openOutput(input.runId);
    const path = innerPath(input.path ?? "");
    const start = Number(input.cursor ?? 0);
    const bytes = output.read(path);
    if (bytes) {
      return { path, size: bytes.length, ...(isUtf8(bytes) && pageOfText(Buffer.from(bytes).toString(), start)) };
    }
    const files = output.files.filter((file) => path === "" || file.path.startsWith(`${path}/`));
    if (files.length === 0) {
      throw new AppError("NOT_FOUND", `This run has no file "${path}".`, {
        suggestions: ["Leave path out to list its files."],
      });
    }
    const end = start + FILES_A_PAGE;
    return { files: files.slice(start, end), nextCursor: cursorAt(end, files.length) };
  });
