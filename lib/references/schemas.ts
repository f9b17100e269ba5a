import * as z from "zod";

export const Box = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export type Box = z.infer<typeof Box>;

export const OutlineItem = z.object({
  selector: z.string(),
  tag: z.string(),
  text: z.string().optional().describe("The start of its text"),
  box: Box.describe("Where it is on the screenshot, in pixels"),
  styles: z.record(z.string(), z.string()).describe("Its colours, font and corners"),
});
export type OutlineItem = z.infer<typeof OutlineItem>;

export const ReferenceId = z.string().describe("The reference's id");

export const BrandOutcome = z
  .enum(["set", "applied", "proposed", "unchanged"])
  .describe("What it did to the brand. A proposal waits on the dashboard's Brand page");
export type BrandOutcome = z.infer<typeof BrandOutcome>;

export const Warnings = z.array(z.string()).describe("What was skipped or left alone, and why");

export const SaveResult = z.object({
  success: z.boolean().describe("True; a failure is an error"),
  session_file: z.string().describe("The session's file name in an export"),
  session_number: z.number().describe("One more than the project's highest before it"),
  screenshots_saved: z.number().describe("How many images were stored"),
  merged_reference_updated: z.boolean().describe("Whether get_references now includes it"),
  referenceId: ReferenceId,
});
export type SaveResult = z.infer<typeof SaveResult>;

export const SaveOutcome = SaveResult.extend({ brandChange: BrandOutcome, warnings: Warnings.optional() });
export type SaveOutcome = z.infer<typeof SaveOutcome>;

export const Comment = z.string().trim().max(2000).describe("A note for people and agents");

const entry = {
  id: z.string().describe("Its id within the session"),
  label: z.string().optional().describe("Its role, or the words that describe it"),
  selector: z.string().optional().describe("Where it is on the page"),
  comment: z.string().describe("Empty where there is none"),
};
const cropUrl = z.string().optional().describe("A picture of it");

export const Reference = z.object({
  id: ReferenceId,
  number: z.number().describe("Its session number"),
  origin: z.enum(["saved", "imported", "captured"]).describe("How it came into the project"),
  createdAt: z.string().describe("When it did"),
  site: z.string().describe("A short name for its source"),
  sourceUrl: z.string().describe("The page that it is of"),
  page: z
    .object({ url: z.string(), width: z.number(), height: z.number() })
    .optional()
    .describe("The screenshot of the page"),
  warnings: z.array(z.string()).describe("What went wrong while the page was captured"),
  colors: z.array(z.object({ ...entry, hex: z.string().optional().describe("Absent if transparent or unreadable") })),
  elements: z.array(z.object({ ...entry, tag: z.string().optional(), box: Box.optional(), cropUrl })),
  findings: z
    .array(
      z.object({
        path: z.string().describe("The brand's field, such as colors.primary"),
        value: z.unknown(),
        confidence: z.number().describe("From 0 to 1"),
        selector: entry.selector,
        note: z.string().optional().describe("Why it was chosen"),
        cropUrl,
      }),
    )
    .describe("What it says about the brand, with the evidence"),
});
export type Reference = z.infer<typeof Reference>;

export const EntryKind = z.enum(["color", "element"]).describe("Which of the session's lists");
export type EntryKind = z.infer<typeof EntryKind>;
