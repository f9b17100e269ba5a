import * as z from "zod";
import { hexOfEntry } from "../reading/read-session";
import { findingsOf, type Finding, type Reading } from "../reading/reading";
import { Box, type Reference } from "../schemas";
import { baseName, isFullPage, screenshotSlots } from "./screenshots";
import { elementsOf, firstText, selectorOf, siteOf, type Session } from "./session";

type Picture = NonNullable<Reference["page"]>;
type View = Pick<Reference, "site" | "sourceUrl" | "colors" | "elements" | "findings" | "page" | "warnings">;

/** A capture keeps its logo's evidence in the session, since a reading holds no files. */
const CapturedLogo = z.object({
  evidence: z.object({
    logo: z.object({ confidence: z.number(), selector: z.string(), note: z.string(), element_id: z.string() }),
  }),
});

function logoFinding(session: Session): [string, Finding<unknown>][] {
  const logo = CapturedLogo.safeParse(session).data?.evidence.logo;
  if (!logo) return [];
  const { element_id: elementId, ...evidence } = logo;
  const file = firstText(session.design_tokens?.logo_url)?.split("?")[0];
  return [["logo", { ...evidence, elementId, value: file ? baseName(file) : "Drawn in the page" }]];
}

export function commentOf(entry: Record<string, unknown>): string {
  return firstText(entry.comment) ?? "";
}

/** The file name of the screenshot of the whole page. */
export function fullPageName(session: Session): string | undefined {
  const path = screenshotSlots(session).find(isFullPage)?.value;
  return path && baseName(path);
}

/** A free-form session in one regular shape. `pictures` holds its stored screenshots by file name. */
export function viewOf(session: Session, reading: Reading, pictures: Map<string, Picture>): View {
  const crops = new Map(
    screenshotSlots(session)
      .filter((slot) => !isFullPage(slot) && pictures.has(baseName(slot.value)))
      .map(({ ownerId, value }) => [ownerId, pictures.get(baseName(value))?.url]),
  );
  return {
    site: siteOf(session.source_url),
    sourceUrl: session.source_url,
    page: pictures.get(fullPageName(session) ?? ""),
    warnings: [session.capture_warnings].flat().filter((warning) => typeof warning === "string"),
    colors: (session.colors ?? []).map((entry) => ({
      id: entry.id,
      hex: hexOfEntry(entry),
      label: firstText(entry.role, entry.context),
      selector: selectorOf(entry),
      comment: commentOf(entry),
    })),
    elements: elementsOf(session).map((entry) => ({
      id: entry.id,
      label: firstText(entry.label, entry.text, entry.instruction),
      tag: firstText(entry.tag, entry.snap_tag),
      selector: selectorOf(entry),
      box: Box.safeParse(entry.bounding_box).data,
      cropUrl: crops.get(entry.id),
      comment: commentOf(entry),
    })),
    findings: [...logoFinding(session), ...findingsOf(reading)].map(([path, { elementId, ...finding }]) => ({
      path,
      ...finding,
      cropUrl: elementId && crops.get(elementId),
    })),
  };
}
