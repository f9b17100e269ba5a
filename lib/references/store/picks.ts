import { offerBrand, prepareBrandOffer } from "@/lib/brand";
import { db, type Transaction } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { readFile } from "@/lib/platform/files";
import { colorAt, cropAll } from "../images";
import { brandOf, type ColorRole, type Reading } from "../reading/reading";
import { colorFields, elementAt, elementFields, exactColor, PICK_PREFIX, type Point } from "../session/pick";
import { SCREENSHOT_FOLDER, screenshotSlots } from "../session/screenshots";
import { elementsOf, padNumber, siteOf, type JsonObject } from "../session/session";
import { fullPageName } from "../session/view";
import { lockLibrary, recordReadings } from "./library";
import { keptWarnings } from "./save";
import { nameScreenshots, storeImage } from "./screenshots";
import { loadSession } from "./sessions";

interface Pick extends Point {
  projectId: string;
  userId: string;
  referenceId: string;
  comment: string;
  role?: ColorRole;
}

function cannotPick(message: string, suggestion: string): AppError {
  return new AppError("VALIDATION_ERROR", message, { suggestions: [suggestion] });
}

async function openScreenshot({ referenceId, x, y }: Pick) {
  const { row, session, outline } = await loadSession(db(), referenceId);
  const name = fullPageName(session);
  const file = row.screenshots.find((screenshot) => screenshot.name === name);
  if (!file) throw cannotPick("This reference has no screenshot of its page.", "Capture the page to get one.");
  if (x >= file.width || y >= file.height) {
    throw cannotPick(
      `The point ${x}, ${y} is off the screenshot, which is ${file.width} by ${file.height}.`,
      "Pick a point on it.",
    );
  }
  return { site: siteOf(session.source_url), outline, name: file.name, bytes: await readFile(file.sha256) };
}

/** Adds an entry to the locked session. Its id is unique in the project, so the merged file keeps every pick. */
async function addEntry(tx: Transaction, pick: Pick, list: "colors" | "elements", fields: JsonObject) {
  const { row, session } = await loadSession(tx, pick.referenceId);
  const ids = new Set([...(session.colors ?? []), ...elementsOf(session)].map(({ id }) => id));
  const idOf = (count: number) => `${PICK_PREFIX}${padNumber(row.number)}-${count}`;
  let count = 1;
  while (ids.has(idOf(count))) count++;
  const entry = { id: idOf(count), ...fields, comment: pick.comment || null };
  session[list] = [...(session[list] ?? []), entry];
  return { row, session, entryId: entry.id };
}

export async function pickColor(pick: Pick) {
  const { projectId, userId, referenceId: id, role } = pick;
  const { site, outline, bytes } = await openScreenshot(pick);
  const hex = exactColor(await colorAt(bytes, pick.x, pick.y), outline, pick);
  const evidence = { confidence: 1, selector: elementAt(outline, pick)?.selector, note: "Picked on the screenshot" };
  const chosen: Reading = role ? { [`colors.${role}`]: { value: hex, ...evidence } } : {};
  const offer =
    role &&
    (await prepareBrandOffer({ source: site, brand: brandOf(chosen), evidence: { [`colors.${role}`]: evidence } }));
  return db().$transaction(async (tx) => {
    const known = await lockLibrary(tx, projectId);
    const fields = { ...colorFields(hex), source_selector: evidence.selector, role };
    const { row, session, entryId } = await addEntry(tx, pick, "colors", fields);
    const reading = JSON.stringify({ ...JSON.parse(row.reading), ...chosen });
    await tx.referenceSession.update({
      where: { id },
      data: { data: JSON.stringify(session), reading },
      select: { id: true },
    });
    await recordReadings(tx, projectId, [known, chosen]);
    const result = offer && (await offerBrand(tx, { projectId, userId, offer, apply: true }));
    return { entryId, hex, brandChange: result?.outcome ?? "unchanged", warnings: keptWarnings(result?.kept) };
  });
}

export async function pickElement(pick: Pick) {
  const { projectId, referenceId: id } = pick;
  const { outline, name, bytes } = await openScreenshot(pick);
  const item = elementAt(outline, pick);
  if (!item) {
    const cause =
      outline.length > 0 ? "There is no element at that point." : "Only a capture knows where its elements are.";
    throw cannotPick(cause, "Pick a colour there instead.");
  }
  const [crop] = await cropAll(bytes, [item.box]);
  const image = crop && (await storeImage(crop, []));
  return db().$transaction(async (tx) => {
    await lockLibrary(tx, projectId);
    const screenshots = { full_page: SCREENSHOT_FOLDER + name, element_crop: image ? "unnamed" : null };
    const { row, session, entryId } = await addEntry(tx, pick, "elements", { ...elementFields(item), screenshots });
    const slots = screenshotSlots(session).filter(({ ownerId, key }) => ownerId === entryId && key === "element_crop");
    const files = await nameScreenshots(tx, projectId, row.number, image ? [{ ...image, slots }] : []);
    const data = { data: JSON.stringify(session), screenshots: { createMany: { data: files } } };
    await tx.referenceSession.update({ where: { id }, data, select: { id: true } });
    return { entryId, brandChange: "unchanged" as const, warnings: [] };
  });
}
