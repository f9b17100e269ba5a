import { cropAll } from "../images";
import { closest, isElement, selectorFor, type Sighting } from "../page/nodes";
import { clip, describeNode } from "../page/outline";
import type { PageNode } from "../page/tree";
import type { Box } from "../schemas";
import { brandOf, COLOR_ROLES, findingsOf, type Finding, type Reading } from "../reading/reading";
import { wordsOf } from "../reading/design-values";
import { colorFields, elementFields } from "../session/pick";
import { safeStem } from "../session/screenshots";
import type { Entry, Session } from "../session/session";
import type { Capture } from "./read-site";
import type { Screenshot } from "./render";

type Sighted = [path: string, sighting: Sighting<unknown>];

const CROP_MARGIN = 12;

const embed = (bytes: Uint8Array) => `base64:${Buffer.from(bytes).toString("base64")}`;

/** What a crop shows: the node and a little around it, or just the first words of a run of text. */
function frameOf({ tag, box }: PageNode): Box {
  const [maxWidth, maxHeight] = tag === "#text" ? [300, 120] : [Infinity, 400];
  return {
    x: box.x - CROP_MARGIN,
    y: box.y - CROP_MARGIN,
    width: Math.min(box.width, maxWidth) + 2 * CROP_MARGIN,
    height: Math.min(box.height, maxHeight) + 2 * CROP_MARGIN,
  };
}

/** One element for each node that some values were read from, with a crop of it. */
async function evidenceElements(sightings: Sighted[], screenshot: Screenshot | undefined, fullPage: string | null) {
  if (!screenshot) return [];
  const byNode = Map.groupBy(sightings, ([, { node }]) => closest(node, isElement));
  const shown = [...byNode].flatMap(([node, uses]) => {
    const box = node && clip(node.box, screenshot.height);
    const frame = node && clip(frameOf(uses[0]?.[1].node ?? node), screenshot.height);
    return box && frame ? [{ node, box, frame, paths: uses.map(([path]) => path) }] : [];
  });
  const crops = await cropAll(
    screenshot.bytes,
    shown.map(({ frame }) => frame),
  );
  return shown.map(({ node, box, paths }, index): [PageNode, Entry] => [
    node,
    {
      // Ids by role let a later capture replace like with like in the merged file.
      id: `elem-${safeStem(wordsOf(paths[0] ?? ""))}`,
      ...elementFields(describeNode(node, box)),
      screenshots: { full_page: fullPage, element_crop: crops[index] && embed(crops[index]) },
      comment: null,
      evidence_for: paths,
    },
  ]);
}

/** A capture as an ordinary session, with its screenshots embedded as a caller would send them. */
export async function toSession(capture: Capture, screenshot: Screenshot) {
  const { logo, page } = capture;
  const sightings: Sighted[] = findingsOf(capture.reading);
  if (logo) sightings.unshift(["logo", logo]);
  const { light = [], dark = [] } = Object.groupBy(sightings, ([path]) => (path.startsWith("dark") ? "dark" : "light"));
  const fullPage = embed(screenshot.bytes);
  const elements = new Map([
    ...(await evidenceElements(light, screenshot, fullPage)),
    ...(await evidenceElements(dark, capture.darkScreenshot, null)),
  ]);
  const findingOf = <Value>({ node, ...finding }: Sighting<Value>): Finding<Value> => {
    const element = closest(node, isElement);
    return {
      ...finding,
      selector: element ? selectorFor(element) : finding.selector,
      elementId: element && elements.get(element)?.id,
    };
  };
  const reading: Reading = Object.fromEntries(
    findingsOf(capture.reading).map(([path, found]) => [path, findingOf(found)]),
  );
  const { name, description, colors, darkColors, fonts, typeScale, radii, spacing, shadows } = brandOf(reading);
  const session: Session = {
    version: "1.0",
    source_url: page.url,
    timestamp: new Date().toISOString(),
    screenshots: { full_page: fullPage },
    colors: COLOR_ROLES.flatMap((role) => {
      const found = reading[`colors.${role}`];
      if (!found) return [];
      return [
        {
          id: `color-${role}`,
          ...colorFields(found.value),
          source_selector: found.selector,
          context: found.note,
          role,
        },
      ];
    }),
    elements: [...elements.values()],
    design_tokens: {
      name,
      description,
      logo_url: logo && !logo.value.url.startsWith("data:") ? logo.value.url : undefined,
      colors,
      dark_colors: darkColors,
      typography: { heading_font: fonts?.heading, body_font: fonts?.body, scale: typeScale },
      radii,
      spacing,
      shadows,
    },
    capture_warnings: capture.warnings,
    evidence: Object.fromEntries(
      sightings.map(([path, sighting]) => {
        const { selector, confidence, note, elementId } = findingOf(sighting);
        return [path, { selector, confidence, note, element_id: elementId }];
      }),
    ),
  };
  return { session, reading, logo: logo && { ...findingOf(logo), bytes: logo.value.bytes } };
}
