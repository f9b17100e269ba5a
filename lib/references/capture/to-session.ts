import { cropAll } from "../images";
import { closest, isElement, selectorFor, type Sighting } from "../page/nodes";
import { clip, describeNode } from "../page/outline";
import type { PageNode } from "../page/tree";
import { brandOf, COLOR_ROLES, findingsOf, type Finding, type Reading } from "../reading/reading";
import { colorFields, elementFields } from "../session/pick";
import { safeStem } from "../session/screenshots";
import type { Entry, Session } from "../session/session";
import type { Capture } from "./capture-site";
import type { Screenshot } from "./render";

const CROP_MARGIN = 12;
const CROP_HEIGHT = 400;

const embed = (bytes: Uint8Array) => `base64:${Buffer.from(bytes).toString("base64")}`;

/** One element for each node that some values were read from, with a crop of it and a little around it. */
async function evidenceElements(sightings: [string, Sighting<unknown>][], screenshot: Screenshot) {
  const byNode = Map.groupBy(sightings, ([, { node }]) => closest(node, isElement));
  const shown = [...byNode].flatMap(([node, uses]) => {
    if (!node) return [];
    const { x, y, width, height } = node.box;
    const padded = {
      x: x - CROP_MARGIN,
      y: y - CROP_MARGIN,
      width: width + 2 * CROP_MARGIN,
      height: Math.min(height + 2 * CROP_MARGIN, CROP_HEIGHT),
    };
    const [box, frame] = [clip(node.box, screenshot.height), clip(padded, screenshot.height)];
    return box && frame ? [{ node, box, frame, paths: uses.map(([path]) => path) }] : [];
  });
  const crops = await cropAll(
    screenshot.bytes,
    shown.map(({ frame }) => frame),
  );
  const fullPage = embed(screenshot.bytes);
  return new Map(
    shown.map(({ node, box, paths }, index): [PageNode, Entry] => [
      node,
      {
        // Ids by role let a later capture replace like with like in the merged file.
        id: `elem-${safeStem(paths[0] ?? "")}`,
        ...elementFields(describeNode(node, box)),
        screenshots: { full_page: fullPage, element_crop: crops[index] && embed(crops[index]) },
        comment: null,
        evidence_for: paths,
      },
    ]),
  );
}

/** A capture as an ordinary session, with its screenshots embedded as a caller would send them. */
export async function toSession(capture: Capture, screenshot: Screenshot) {
  const { logo, page } = capture;
  const sightings: [string, Sighting<unknown>][] = findingsOf(capture.reading);
  if (logo) sightings.unshift(["logo", logo]);
  // The screenshot is of the light theme.
  const elements = await evidenceElements(
    sightings.filter(([path]) => !path.startsWith("darkColors")),
    screenshot,
  );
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
    screenshots: { full_page: embed(screenshot.bytes) },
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
