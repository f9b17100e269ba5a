import { unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { loadBrandKit } from "@/lib/brand";
import { startWorker } from "@/lib/platform/queue/worker";
import { captureJob } from "@/lib/references";
import { html, PROSE, serveInventedSite } from "../support/invented-site";
import { mcpInProcess } from "../support/surfaces";
import { changeSettings, download, failureOf, newUser, type TestUser } from "../support/users";

const site = await serveInventedSite({
  "/red": html("", `<p>${PROSE}</p><a class="btn" href="/" style="background: #e11d48">Start</a>`),
});
let user: TestUser;
let referenceId: string;

beforeAll(async () => {
  changeSettings({ LAUNCHLOOM_ALLOW_HOSTS: site.host });
  await startWorker([captureJob]);
  user = await newUser();
  const { tool } = await mcpInProcess(await user.token());
  const result = await tool("capture_reference", { url: site.host });
  expect(result).toMatchObject({ success: true, session_number: 1, brandChange: "set", brand: { name: "Fernway" } });
  referenceId = result.referenceId;
});
afterAll(() => site.close());

describe("a first capture", () => {
  it("gives the brand its logo and font files, and keeps the evidence", async () => {
    const { kit } = await loadBrandKit(user.project.id);
    expect(kit).toMatchObject({ logo: { mediaType: "image/svg+xml" }, fontFiles: [{ family: "Fern Sans" }] });
    const { findings } = await user.api.references.get({ referenceId });
    const primary = findings.find(({ path }) => path === "colors.primary");
    expect(primary).toMatchObject({ value: "#15803d", selector: "#start", confidence: expect.any(Number) });
    const [red, green] = (await sharp(await download(primary?.cropUrl ?? "")).stats()).channels;
    expect(findings.filter(({ cropUrl }) => !cropUrl).map(({ path }) => path)).toEqual(["name", "description"]);
    expect(green.mean).toBeGreaterThan(red.mean + 30);
  });

  it("is an ordinary session, which gives another project the same brand", async () => {
    const zip = await download((await user.api.references.export({})).downloadUrl);
    expect(Object.keys(unzipSync(zip))).toContain("uiux-references/screenshots/full-page-001.jpg");
    const other = await newUser();
    await other.api.references.import({ uploadId: await other.upload("export.zip", zip) });
    const { logoUrl: _logoUrl, ...brand } = (await user.api.brand.get({})).brand;
    expect((await other.api.brand.get({})).brand).toEqual(brand);
  });

  it("is saved once if its job runs again", async () => {
    const job = { referenceId, projectId: user.project.id, userId: user.userId, url: site.url };
    expect(await captureJob.run(job, new AbortController().signal)).toMatchObject({ session_number: 1 });
  });

  it("lets an element and an exact colour be picked from its screenshot", async () => {
    const onButton = { referenceId, x: 56, y: 350 };
    await user.api.references.pick({ ...onButton, kind: "element", comment: "This shape" });
    const picked = await user.api.references.pick({ referenceId, x: 900, y: 30, kind: "color", role: "secondary" });
    expect(picked).toMatchObject({ hex: "#111827", brandChange: "applied" });
    expect((await user.api.references.merged({})).elements.at(-1)).toMatchObject({
      selector: "#start",
      comment: "This shape",
      screenshots: { element_crop: "screenshots/pick-001-1-crop.png" },
    });
    const offPage = await failureOf(user.api.references.pick({ ...onButton, y: 99_999, kind: "color" }));
    expect(offPage.message).toContain("off the screenshot");
  });
});

describe("a later capture", () => {
  it("proposes a change unless it is told to apply it", async () => {
    const url = `${site.url}/red`;
    expect(await user.api.references.capture({ url })).toMatchObject({
      brandChange: "proposed",
      brand: { colors: { primary: "#15803d" } },
      proposed: { colors: { primary: "#e11d48" } },
    });
    const { brand } = await user.api.references.capture({ url, applyToBrand: true });
    expect(brand.colors.primary).toBe("#e11d48");
  });

  it("is refused for a private address that the operator has not listed", async () => {
    changeSettings({ LAUNCHLOOM_ALLOW_HOSTS: "" });
    const before = site.requests.length;
    const { code, message } = await failureOf(user.api.references.capture({ url: site.url }));
    expect([code, message]).toEqual(["ADDRESS_REFUSED", expect.stringContaining("LAUNCHLOOM_ALLOW_HOSTS")]);
    expect(site.requests).toHaveLength(before);
  });
});
