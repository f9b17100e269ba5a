import * as fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { contrastRatio } from "@/lib/brand/core";
import { ALL_PLACEMENTS, anyColor, decode, placementOf, svgFile, testKit, texturedPhoto } from "@/tests/support/ads";
import { AdFormat, PlatformId } from "../schemas";
import { readFaceNote } from "./face-note";
import { cropUpload, drawArtwork, planStills } from ".";

const RUNS = { numRuns: 100, seed: 15 };

const kitOf = (primary: string, secondary?: string) =>
  testKit({ colors: { primary, secondary, background: "#ffffff", text: "#111111" } });
const square = placementOf("tiktok-square");

test("Property 15: a campaign on any platforms, in any format, gets at least one image for each", async () => {
  const platforms = fc.uniqueArray(fc.constantFrom(...PlatformId.options), { minLength: 1 });
  const format = fc.constantFrom(...AdFormat.options);
  await fc.assert(
    fc.asyncProperty(
      platforms,
      format,
      anyColor,
      fc.option(anyColor, { nil: undefined }),
      fc.string(),
      async (ids, asked, primary, secondary, seed) => {
        const { stills } = planStills({ platforms: ids, formats: Object.fromEntries(ids.map((id) => [id, asked])) });
        expect(new Set(stills.map(({ placement }) => placement.platform))).toEqual(new Set(ids));
        const smallest = stills.reduce((a, b) =>
          b.placement.width * b.placement.height <= a.placement.width * a.placement.height ? b : a,
        );
        const { bytes } = await drawArtwork({ ...smallest, kit: kitOf(primary, secondary), seed });
        expect(new Set(await sharp(bytes).resize(48).greyscale().raw().toBuffer()).size).toBeGreaterThan(20);
      },
    ),
    RUNS,
  );
});

test("Property 16: an image of any shape comes out at the placement's exact size, under its file cap", async () => {
  const side = fc.integer({ min: 100, max: 300 });
  const kind = fc.constantFrom("png", "jpeg", "webp", "artwork");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...ALL_PLACEMENTS),
      side,
      side,
      kind,
      anyColor,
      async (placement, width, height, format, color) => {
        const source = sharp({ create: { width, height, channels: 3, background: color } });
        const picture = await (format === "artwork"
          ? drawArtwork({ placement, kit: kitOf(color), seed: `${width}` })
          : cropUpload({ placement, bytes: await source.toFormat(format).toBuffer() }));
        const size = { width: placement.width, height: placement.height };
        expect(await sharp(picture.bytes).metadata()).toMatchObject({ ...size, format: "jpeg" });
        expect(picture).toMatchObject(size);
        expect(picture.bytes.length).toBeLessThanOrEqual(placement.maxBytes);
      },
    ),
    RUNS,
  );
});

describe("planStills", () => {
  test("gives TikTok a carousel, and says that video is not made", () => {
    const { stills, notes } = planStills({ platforms: ["tiktok"], formats: { tiktok: "video" } });
    expect(stills.filter(({ placement }) => placement.id === "tiktok-vertical").map(({ slide }) => slide)).toEqual([
      0, 1, 2,
    ]);
    expect(notes).toEqual([expect.stringMatching(/does not make video/), expect.stringMatching(/carousel/)]);
  });

  test("puts no words on Google Search's images, but does on Display's", () => {
    const composites = (google: AdFormat) =>
      planStills({ platforms: ["google"], formats: { google } }).stills.map((still) => still.composite);
    expect(new Set(composites("search"))).toEqual(new Set([false]));
    expect(new Set(composites("display"))).toEqual(new Set([true]));
  });
});

describe("drawArtwork", () => {
  const draw = (seed: string, primary = "#b5451b", placement = square, slide = 0) =>
    drawArtwork({ placement, kit: kitOf(primary), seed, slide });

  test("repeats for a seed, and differs by seed, brand and slide", async () => {
    const [first, again, ...others] = await Promise.all([
      draw("a"),
      draw("a"),
      draw("b"),
      draw("a", "#0b2545"),
      draw("a", undefined, square, 1),
    ]);
    expect(Buffer.compare(first.bytes, again.bytes)).toBe(0);
    for (const other of others) expect(Buffer.compare(first.bytes, other.bytes)).not.toBe(0);
  });

  test("keeps one style across a campaign's sizes, on the brand's colour", async () => {
    const [small, wide] = await Promise.all([draw("a"), draw("a", undefined, placementOf("x-card-landscape"))]);
    expect(wide.style).toBe(small.style);
    expect(contrastRatio((await decode(wide.bytes)).colorAt(2, 2), "#b5451b")).toBeLessThan(1.03);
  });
});

describe("cropUpload", () => {
  const isRed = (color: string) => /^#[d-f].[0-3].[0-3].$/.test(color);

  test.each([
    ["left", 2000, 500, 260, 250],
    ["right", 2000, 500, 1740, 250],
    ["foot", 500, 2000, 250, 1740],
  ])("keeps a subject at the %s", async (_, width, height, x, y) => {
    const bytes = svgFile(
      width,
      height,
      `<rect width="100%" height="100%" fill="#dde"/><circle cx="${x}" cy="${y}" r="120" fill="#e01010"/>`,
    );
    const { colorAt } = await decode((await cropUpload({ placement: square, bytes })).bytes);
    expect(isRed(colorAt(320, 320))).toBe(true);
  });

  test("keeps a dark figure that stands on the lower edge", async () => {
    const scene = `<rect width="1800" height="600" fill="#9cf"/><rect y="420" width="1800" height="180" fill="#111"/>
      <rect x="380" y="120" width="160" height="480" fill="#111"/>`;
    const { bytes } = await cropUpload({ placement: square, bytes: svgFile(1800, 600, scene) });
    expect(contrastRatio((await decode(bytes)).colorAt(320, 260), "#ffffff")).toBeGreaterThan(10);
  });

  test("keeps a face, though something brighter is in the middle", async () => {
    const face = `<filter id="b"><feGaussianBlur stdDeviation="5"/></filter>
      <radialGradient id="s"><stop stop-color="#f0c8a8"/><stop offset="1" stop-color="#b88868"/></radialGradient>
      <rect width="400" height="1000" fill="#456"/><circle cx="200" cy="680" r="190" fill="#e01010"/>
      <g filter="url(#b)" fill="#432"><ellipse cx="200" cy="200" rx="75" ry="100" fill="url(#s)"/>
      <ellipse cx="168" cy="175" rx="18" ry="9"/><ellipse cx="232" cy="175" rx="18" ry="9"/>
      <ellipse cx="200" cy="222" rx="14" ry="4"/><ellipse cx="200" cy="252" rx="28" ry="6"/></g>`;
    const { bytes } = await cropUpload({ placement: square, bytes: svgFile(400, 1000, face) });
    expect((await decode(bytes)).colorAt(320, 320)).toMatch(/^#[c-f].[9a-c].[7-9a].$/);
    expect(readFaceNote(bytes)).toHaveLength(1);
  });

  test("stands a phone's photo upright, and reads CMYK, grey and 16-bit files", async () => {
    const redLeft = () =>
      sharp(svgFile(64, 64, `<rect width="64" height="64" fill="#fff"/><rect width="32" height="64" fill="#e01010"/>`));
    const cornersOf = async (bytes: Buffer) => {
      const { colorAt } = await decode((await cropUpload({ placement: square, bytes })).bytes);
      return [colorAt(630, 10), colorAt(10, 630)].map((color) => contrastRatio(color, "#ffffff") > 2);
    };
    expect(await cornersOf(await redLeft().withMetadata({ orientation: 6 }).jpeg().toBuffer())).toEqual([true, false]);
    expect(await cornersOf(await redLeft().toColourspace("cmyk").jpeg().toBuffer())).toEqual([false, true]);
    expect(await cornersOf(await redLeft().toColourspace("b-w").png().toBuffer())).toEqual([false, true]);
    expect(await cornersOf(await redLeft().toColourspace("rgb16").png().toBuffer())).toEqual([false, true]);
  });

  test("fills the placement even from a sliver", async () => {
    const bytes = svgFile(4000, 1, `<rect width="4000" height="1" fill="#e01010"/>`);
    const { colorAt } = await decode(
      (await cropUpload({ placement: square, bytes: await sharp(bytes).png().toBuffer() })).bytes,
    );
    expect(isRed(colorAt(639, 639))).toBe(true);
  });

  test("warns of a small image, and squeezes a detailed one under the cap", async () => {
    const placement = placementOf("tiktok-vertical");
    const small = await cropUpload({ placement, bytes: await texturedPhoto(200, 200), name: "thumb.jpg" });
    expect(small.warnings).toEqual([expect.stringMatching(/^thumb.jpg is enlarged 6.4 times/)]);
    const noise = { type: "gaussian", mean: 128, sigma: 80 } as const;
    const bytes = await sharp({ create: { width: 720, height: 1280, channels: 3, background: "grey", noise } })
      .jpeg()
      .toBuffer();
    const busy = await cropUpload({ placement, bytes });
    expect(busy.bytes.length).toBeLessThanOrEqual(100_000);
    expect(busy.warnings).toEqual([expect.stringMatching(/visibly compressed/)]);
  });

  test.each([
    ["empty", async () => Buffer.alloc(0)],
    ["not an image", async () => Buffer.from("<!doctype html><title>Sign in</title>")],
    ["damaged or cut short", async () => (await texturedPhoto(300, 300)).subarray(0, 4000)],
    ["HEIC", async () => Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic")],
    ["megapixels", async () => svgFile(20_000, 20_000, "")],
  ])("refuses a file by name, saying: %s", async (reason, file) => {
    await expect(cropUpload({ placement: square, bytes: await file(), name: "shot.jpg" })).rejects.toMatchObject({
      code: "INVALID_FILE",
      message: expect.stringMatching(new RegExp(`^shot.jpg .*${reason}`)),
      suggestions: [expect.any(String)],
    });
  });
});
