import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contrastRatio } from "@/lib/brand/core";
import { ALL_PLACEMENTS, anyColor, decode, placementOf, svgFile, testKit, texturedPhoto } from "@/tests/support/ads";
import { drawArtwork } from "../artwork/draw";
import { adColors } from "../colors";
import { type Box, bottomOf, gridOf, rightOf } from "../geometry";
import { LAYOUT_IDS } from "../layouts";
import { cropUpload } from "../upload";
import { arrange } from "./arrange";
import { type AdRequest, composeAd, planAd } from "./compose";
import { traceWords } from "./lettering";

const placement = placementOf("tiktok-square");
const kit = testKit();
const artwork = (await drawArtwork({ placement, kit, seed: "a" })).bytes;
const photo = (await cropUpload({ placement, bytes: await texturedPhoto(640, 640) })).bytes;
const ad: AdRequest = {
  placement,
  kit,
  background: artwork,
  headline: "Bread at your door by eight",
  cta: "Order Now",
};

const HEADLINES = [
  "Go",
  "Sourdough, baked at dawn and at your door by eight, every day of the year, wherever in the city you live",
  "https://example.com/a-very-long-address-with-no-spaces_anywhere_in_it_at_all_0123456789",
  "毎朝、焼きたてのパンをご自宅にお届けします。",
  "خَبز طازج كل صباح، خصم 20%",
];

const overlap = (a: Box, b: Box) => a.x < rightOf(b) && b.x < rightOf(a) && a.y < bottomOf(b) && b.y < bottomOf(a);

test.each(HEADLINES)(
  "every layout holds all of “%s” inside every safe zone, clear of the logo and button",
  async (headline) => {
    for (const background of [artwork, photo]) {
      const { setting } = await planAd({ ...ad, background, headline });
      const subject = { ...setting.subject, detailIn: () => (background === photo ? 20 : 0) };
      for (const each of new Map(ALL_PLACEMENTS.map((p) => [`${p.width}x${p.height}:${p.safeZone.top}`, p])).values()) {
        const { top, right, bottom, left } = each.safeZone;
        for (const layout of LAYOUT_IDS) {
          const grid = gridOf(each, setting.content.headline.rightToLeft);
          const { stack, backing } = arrange(layout, { ...setting, subject, grid });
          const { bounds, signature, button, lines } = stack;
          const parts = [
            signature!.box,
            button!.box,
            ...lines.map(({ box }) => box),
            ...(backing.kind === "page" ? [backing.window] : []),
          ];
          expect({
            where: `${each.id} ${layout}`,
            text: lines
              .map(({ line }) => line.text)
              .join("")
              .replaceAll(" ", ""),
            isInside:
              bounds.x >= left &&
              bounds.y >= top &&
              rightOf(bounds) <= each.width - right &&
              bottomOf(bounds) <= each.height - bottom,
            collides: parts.some((a, index) => a.height <= 0 || parts.slice(0, index).some((b) => overlap(a, b))),
          }).toEqual({
            where: `${each.id} ${layout}`,
            text: headline.replaceAll(" ", ""),
            isInside: true,
            collides: false,
          });
        }
      }
    }
  },
);

/** Reads the finished file: the typical colour inside the letters, against all but the worst hundredth around them. */
async function contrastInFile(request: AdRequest, bytes: Uint8Array): Promise<number> {
  const [{ arrangement }, { colorAt }] = await Promise.all([planAd(request), decode(bytes)]);
  const { lines, button } = arrangement.stack;
  const worst: number[] = [];
  for (const line of [...lines, button!.label]) {
    const { area, shape } = await traceWords([line], request.placement);
    const { data } = await shape;
    const [inks, grounds]: [string[], string[]] = [[], []];
    for (let y = 2; y < area.height - 2; y += 2) {
      for (let x = 2; x < area.width - 2; x += 2) {
        const alphas = [0, -2, 2, -2 * area.width, 2 * area.width].map(
          (step) => data[(y * area.width + x + step) * 4 + 3],
        );
        if (alphas[0] === 255) inks.push(colorAt(area.x + x, area.y + y));
        else if (alphas.every((alpha) => alpha === 0)) grounds.push(colorAt(area.x + x, area.y + y));
      }
    }
    const ink = inks.sort()[inks.length >> 1]!;
    const ratios = new Map([...new Set(grounds)].map((ground) => [ground, contrastRatio(ink, ground)]));
    worst.push(grounds.map((ground) => ratios.get(ground)!).sort((a, b) => a - b)[Math.floor(grounds.length / 100)]!);
  }
  return Math.min(...worst);
}

test("words have a contrast of 4.5:1 in the finished file, for any colours, layout and background", async () => {
  const colors = fc.record({ primary: anyColor, background: anyColor, text: anyColor });
  await fc.assert(
    fc.asyncProperty(colors, fc.constantFrom(...LAYOUT_IDS), fc.nat(3), async (picked, layout, slide) => {
      const own = { ...testKit({ colors: picked, name: undefined }), logo: undefined };
      const background = slide === 3 ? photo : (await drawArtwork({ placement, kit: own, seed: "a", slide })).bytes;
      const request = { ...ad, kit: own, background, layout };
      const { bytes, contrast } = await composeAd(request);
      expect(contrast).toBeGreaterThanOrEqual(4.5);
      expect(await contrastInFile(request, bytes)).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 40, seed: 45 },
  );
});

test("puts words straight on artwork and beside a photograph, and draws each layout differently", async () => {
  expect(await composeAd(ad)).toMatchObject({ layout: "poster", position: "top", fonts: ["Inter"], warnings: [] });
  expect(await composeAd({ ...ad, background: photo })).toMatchObject({ layout: "split", position: "bottom" });
  const files = await Promise.all(LAYOUT_IDS.map((layout) => composeAd({ ...ad, layout })));
  expect(new Set(files.map(({ bytes }) => Buffer.from(bytes).toString("base64"))).size).toBe(LAYOUT_IDS.length);
});

test("warns of a headline too long to read, and refuses one too long to draw", async () => {
  const banner = placementOf("google-mobile");
  const { warnings } = await composeAd({ ...ad, placement: banner, headline: HEADLINES[1]! });
  expect(warnings).toEqual([expect.stringMatching(/headline is hard to read on Mobile banner/)]);
  await expect(composeAd({ ...ad, headline: "a ".repeat(400) })).rejects.toMatchObject({ code: "VALIDATION_ERROR" });
});

test("any text at all, even none, gives a picture", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom("", " ", "\u200d", "\ud800", "</svg>&"),
  );
  const banner = placementOf("google-medium-rectangle");
  const background = (await drawArtwork({ placement: banner, kit, seed: "a" })).bytes;
  await fc.assert(
    fc.asyncProperty(text, text, text, fc.constantFrom(...LAYOUT_IDS), async (headline, cta, name, layout) => {
      const { contrast } = await composeAd({
        placement: banner,
        background,
        kit: { ...testKit({ name }), logo: undefined },
        headline,
        cta,
        layout,
      });
      expect(contrast).toBeGreaterThanOrEqual(4.5);
    }),
    { numRuns: 40, seed: 7 },
  );
});

describe("the logo", () => {
  const { brand } = adColors(kit.brand);

  async function drawn(body: string) {
    const request = { ...ad, kit: { ...kit, logo: { mediaType: "image/svg+xml", bytes: svgFile(120, 40, body) } } };
    const [{ arrangement }, { bytes, warnings }] = await Promise.all([planAd(request), composeAd(request)]);
    const { box, name } = arrangement.stack.signature!;
    const { colorAt } = await decode(bytes);
    const at = (share: number) => colorAt(Math.round(box.x + box.width * share), Math.round(box.y + box.height / 2));
    return { at, hasName: name !== undefined, warnings };
  }
  const expectNear = (color: string, wanted: string) => expect(contrastRatio(color, wanted)).toBeLessThan(1.15);

  test("keeps its colours where they show, and needs no name if it is wide", async () => {
    const { at, hasName } = await drawn(`<path d="M0 20 60 0l60 20-60 20z" fill="#ffd400"/>`);
    expectNear(at(0.5), "#ffd400");
    expect(hasName).toBe(false);
  });

  test("is printed in white if its one colour is the ground's", async () => {
    expectNear((await drawn(`<path d="M0 20 60 0l60 20-60 20z" fill="${brand.fill}"/>`)).at(0.5), "#ffffff");
  });

  test("gets a plate if one of its several colours would vanish", async () => {
    const { at } = await drawn(
      `<circle cx="20" cy="20" r="20" fill="${brand.fill}"/><circle cx="100" cy="20" r="20" fill="#000"/>`,
    );
    expectNear(at(0.5), "#ffffff");
    expectNear(at(0.22), brand.fill);
  });

  test("gives way to the brand's name, with a warning, if it is blank", async () => {
    expect(await drawn("")).toMatchObject({ hasName: true, warnings: [expect.stringMatching(/logo is blank/)] });
  });
});
