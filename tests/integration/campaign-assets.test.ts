import { unzipSync } from "fflate";
import sharp from "sharp";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { campaignImageJob } from "@/lib/campaigns";
import type { ImageJob } from "@/lib/campaigns/jobs/queue";
import { db } from "@/lib/platform/database";
import { AppError } from "@/lib/platform/errors";
import { startWorker } from "@/lib/platform/queue/worker";
import { confirmedCampaign, hueOf, solidPicture } from "../support/campaigns";
import { serveOnLoopback } from "../support/loopback";
import { changeSettings, download, failureOf, newUser, type TestUser } from "../support/users";

let user: TestUser;
let campaigns: TestUser["api"]["campaigns"];
beforeAll(async () => {
  await startWorker([campaignImageJob]);
  user = await newUser();
  campaigns = user.api.campaigns;
});

const DRAFT = {
  headlines: ["Fernlog keeps you on track", "Small steps, every day", "Build a routine that lasts"],
  bodyText: [
    "Track each plant in one place.",
    "See your streak grow by the week.",
    "Start with a single goal tonight.",
  ],
  callsToAction: ["Learn More", "Learn More", "Learn More"],
};

/** A Pinterest campaign, which has one placement, with its ad made. */
async function madeCampaign(owner = user) {
  const campaignId = await confirmedCampaign(owner);
  const { assets, copy } = await owner.api.campaigns.generateMixedMedia({ campaignId });
  return { campaignId, copy, ad: assets[0] };
}

describe("copy", () => {
  test("a draft is credited to the caller, and one that breaks a limit is refused with the limit", async () => {
    const campaignId = await confirmedCampaign(user, "Snapchat");
    const draft = { ...DRAFT, callsToAction: ["Install Now", "Install Now", "Install Now"] };
    expect(await campaigns.generateAdCopy({ campaignId, draft })).toMatchObject({ engine: "caller", copy: draft });
    const tooLong = { ...draft, headlines: draft.headlines.with(1, "word ".repeat(10)) };
    expect((await failureOf(campaigns.generateAdCopy({ campaignId, draft: tooLong }))).message).toContain("34");
    expect((await campaigns.getCampaign({ campaignId })).copy).toMatchObject({ version: 1 });
  });

  test("writing again keeps a hand-edited variation unless told to replace it", async () => {
    const campaignId = await confirmedCampaign(user);
    const { copy } = await campaigns.generateAdCopy({ campaignId });
    await campaigns.updateAsset({ assetId: copy.id, headlines: copy.headlines.with(1, "My own words") });

    const again = await campaigns.generateAdCopy({ campaignId });
    expect(again.copy).toMatchObject({ id: copy.id, version: 3, editedVariations: [2] });
    expect(again.copy.headlines[1]).toBe("My own words");
    expect((await campaigns.generateAdCopy({ campaignId, replaceEdits: true })).copy.headlines).not.toContain(
      "My own words",
    );
  });

  test("undo walks back through the edits, and a restore brings any version forward", async () => {
    const campaignId = await confirmedCampaign(user);
    const { id: assetId } = (await campaigns.generateAdCopy({ campaignId, draft: DRAFT })).copy;
    for (const headline of ["Second", "Third"]) {
      await campaigns.updateAsset({ assetId, headlines: DRAFT.headlines.with(0, headline) });
    }
    const restored = (version?: number) => campaigns.restoreAsset({ assetId, version });
    const headed = (headline: string) => ({ asset: { headlines: DRAFT.headlines.with(0, headline) } });

    expect(await restored()).toMatchObject({ version: 4, ...headed("Second") });
    expect(await restored()).toMatchObject({ version: 5, ...headed(DRAFT.headlines[0]) });
    expect((await failureOf(restored())).message).toBe("There is nothing left to undo.");
    expect(await restored(3)).toMatchObject({ version: 6, ...headed("Third") });
    expect((await failureOf(restored(9))).code).toBe("NOT_FOUND");
    expect((await campaigns.listAssetVersions({ assetId })).versions.map(({ version }) => version)).toEqual([
      6, 5, 4, 3, 2, 1,
    ]);
  });

  test("copy that a new platform's limits rule out is neither composed nor exported", async () => {
    const campaignId = await confirmedCampaign(user);
    await campaigns.generateAdCopy({
      campaignId,
      draft: { ...DRAFT, headlines: DRAFT.headlines.with(0, "Fernlog is a headline too long for Snapchat") },
    });
    await campaigns.updateCampaign({ campaignId, parameters: { platforms: ["pinterest", "snapchat"] } });
    for (const call of [campaigns.generateMixedMedia, campaigns.exportCampaign]) {
      expect((await failureOf(call({ campaignId }))).message).toMatch(/no longer fits.*34/s);
    }
  });
});

describe("composites", () => {
  test("text and picture change separately, and both edits outlive new copy and images", async () => {
    const { campaignId, ad } = await madeCampaign();
    expect(await sharp(await download(ad.compositeUrl)).metadata()).toMatchObject({ width: 1000, height: 1500 });

    await campaigns.updateAsset({ assetId: ad.id, headline: "By hand" });
    const [retitled] = (await campaigns.getCampaign({ campaignId })).assets;
    expect(await download(retitled.imageUrl)).toEqual(await download(ad.imageUrl));
    expect(retitled.compositeUrl).not.toBe(ad.compositeUrl);

    await campaigns.updateAsset({
      assetId: ad.id,
      uploadId: await user.upload("green.png", await solidPicture("#0c0")),
    });
    await campaigns.generateAdCopy({ campaignId });
    await campaigns.generateAdImages({ campaignId });
    const [kept] = (await campaigns.generateMixedMedia({ campaignId })).assets;
    expect(kept).toMatchObject({ id: ad.id, edited: true, overlayText: { headline: "By hand" } });
    expect(await hueOf(await download(kept.imageUrl))).toBe("green");

    const { assets, copy } = await campaigns.generateMixedMedia({ campaignId, replaceEdits: true, variation: 2 });
    expect(assets[0].overlayText.headline).toBe(copy.headlines[1]);
  });

  test("an ad records its brand version, and is made again only once that changes", async () => {
    const owner = await newUser();
    const { campaignId, ad } = await madeCampaign(owner);
    const makeAgain = async () => (await owner.api.campaigns.generateMixedMedia({ campaignId })).assets[0];
    expect(await makeAgain()).toMatchObject({ version: 1, brandVersion: 0 });

    await owner.api.brand.update({ colors: { primary: "#d01010" } });
    expect((await owner.api.campaigns.getCampaign({ campaignId })).assets).toMatchObject([{ outdated: true }]);
    const remade = await makeAgain();
    expect(remade).toMatchObject({ id: ad.id, version: 2, brandVersion: 1 });
    expect(remade.outdated).toBeUndefined();
    expect(await hueOf(await download(remade.imageUrl))).toBe("red");
  });

  test("with no brand, an ad is signed with the product's name, and follows it", async () => {
    const { campaignId, ad } = await madeCampaign();
    await campaigns.updateCampaign({ campaignId, parameters: { productName: "Streakly" } });
    const [remade] = (await campaigns.generateMixedMedia({ campaignId })).assets;
    expect(remade.overlayText).toEqual(ad.overlayText);
    expect((await download(remade.compositeUrl)).equals(await download(ad.compositeUrl))).toBe(false);
  });

  test("of two edits on one version one is a conflict, and two first calls share their ads", async () => {
    const campaignId = await confirmedCampaign(user);
    const [first, second] = await Promise.all([1, 2].map(() => campaigns.generateMixedMedia({ campaignId })));
    expect(first.assets).toEqual(second.assets);

    const edits = ["One", "Two"].map((headline) =>
      campaigns.updateAsset({ assetId: first.assets[0].id, headline, baseVersion: 1 }),
    );
    const outcomes = (await Promise.allSettled(edits)).map((edit) =>
      edit.status === "rejected" ? edit.reason.code : "saved",
    );
    expect(outcomes.toSorted()).toEqual(["CONFLICT", "saved"]);
  });

  let shared: ReturnType<typeof madeCampaign> | undefined;
  test.each([
    [{}, "No change was given"],
    [{ headlines: ["A list"] }, "has no headlines"],
    [{ cta: "Smash It" }, 'no "Smash It" button'],
    [{ headline: "x".repeat(101) }, "limit is 100"],
  ])("bad edit %# is refused, with the reason", async (edit, reason) => {
    shared ??= madeCampaign();
    expect((await failureOf(campaigns.updateAsset({ assetId: (await shared).ad.id, ...edit }))).message).toContain(
      reason,
    );
  });

  test("a job that is delivered twice saves once", async () => {
    const campaignId = await confirmedCampaign(user);
    const { id } = await db().campaignImageJob.create({ data: { campaignId } });
    const task = { kind: "images", origin: { source: "artwork", seed: "twice" }, replaceEdits: false } as const;
    const job: ImageJob = { id, campaignId, userId: user.userId, task };
    expect((await campaigns.getCampaign({ campaignId })).drawing).toBe(true);
    for (const _ of [1, 2]) await campaignImageJob.run(job, new AbortController().signal);
    expect(await campaigns.getCampaign({ campaignId })).toMatchObject({ drawing: false, images: [{ version: 1 }] });
  });

  test("a cancelled call saves nothing, and leaves no work pending", async () => {
    const campaignId = await confirmedCampaign(user, "Facebook");
    const signal = AbortSignal.abort(new AppError("CANCELLED", "The caller cancelled."));
    expect((await failureOf(campaigns.generateAdImages({ campaignId }, { signal }))).code).toBe("CANCELLED");
    // The queue is in order, so by the time that later work is done a worker has had its chance at this.
    await madeCampaign();
    expect(await campaigns.getCampaign({ campaignId })).toMatchObject({ images: [], drawing: false });
  });

  test("the export holds the ad as it is now, and asks for the landing page", async () => {
    const { campaignId, ad } = await madeCampaign();
    await campaigns.updateAsset({ assetId: ad.id, headline: "Edited for export" });
    await campaigns.updateCampaign({ campaignId, parameters: { platforms: ["pinterest", "facebook"] } });
    const [edited] = (await campaigns.getCampaign({ campaignId })).assets;

    const { downloadUrl, needs, warnings } = await campaigns.exportCampaign({ campaignId });
    const files = Object.values(unzipSync(await download(downloadUrl))).map((bytes) => Buffer.from(bytes));
    const composite = await download(edited.compositeUrl);
    expect(files.some((file) => file.equals(composite))).toBe(true);
    expect(needs).toMatchObject([{ field: "landingUrl" }]);
    expect(warnings).toContain("4 of the 5 ads have not been made yet.");
    expect((await campaigns.exportCampaign({ campaignId, landingUrl: "https://example.com/" })).needs).toEqual([]);
  });
});

describe("pictures from outside", () => {
  test("each placement takes the upload nearest its shape, and so does one that is added later", async () => {
    const campaignId = await confirmedCampaign(user);
    const wide = await user.upload("wide.png", await solidPicture("#c00", 900, 450));
    const tall = await user.upload("tall.png", await solidPicture("#00c", 450, 800));
    const { images, engine, notices } = await campaigns.generateAdImages({ campaignId, uploadIds: [wide, tall] });
    expect([engine, await hueOf(await download(images[0].url))]).toEqual(["caller", "blue"]);
    expect(notices.join()).toContain("wide.png");

    await campaigns.updateCampaign({
      campaignId,
      parameters: { platforms: ["google"], formats: { google: "search" } },
    });
    const landscape = (await campaigns.generateMixedMedia({ campaignId })).images?.find(
      ({ dimensions }) => dimensions.height === 628,
    );
    expect(await hueOf(await download(landscape?.url ?? ""))).toBe("red");
  });

  test("a file that is no picture is named, and nothing is saved", async () => {
    const campaignId = await confirmedCampaign(user);
    const uploadIds = [
      await user.upload("good.png", await solidPicture("#c00")),
      await user.upload("notes.png", "text"),
    ];
    const { code, message } = await failureOf(campaigns.generateAdImages({ campaignId, uploadIds }));
    expect([code, message]).toEqual(["INVALID_FILE", expect.stringContaining("notes.png")]);
    expect(await campaigns.getCampaign({ campaignId })).toMatchObject({ images: [], drawing: false });
  });

  test("a URL on a private host is fetched only once the operator allows it", async () => {
    const picture = await solidPicture("#0c0");
    const server = await serveOnLoopback((_, response) => response.end(picture));
    onTestFinished(server.close);
    const request = { campaignId: await confirmedCampaign(user), imageUrls: [`${server.url}/photo.png`] };
    expect((await failureOf(campaigns.generateAdImages(request))).code).toBe("ADDRESS_REFUSED");

    changeSettings({ LAUNCHLOOM_ALLOW_HOSTS: server.host });
    const { images } = await campaigns.generateAdImages(request);
    expect([images[0].source, await hueOf(await download(images[0].url))]).toEqual(["url", "green"]);
  });

  test("the image service's cost is recorded; when it fails, images offer other ways and ads use artwork", async () => {
    const reply = { data: [{ b64_json: (await solidPicture("#00c")).toString("base64") }], usage: { cost: 0.04 } };
    let status = 200;
    const service = await serveOnLoopback((_, response) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply)),
    );
    changeSettings({ IMAGE_SERVICE_URL: `${service.url}/v1` });
    onTestFinished(() => changeSettings({ IMAGE_SERVICE_URL: "" }));
    onTestFinished(service.close);

    const paid = await confirmedCampaign(user);
    expect(await campaigns.generateAdImages({ campaignId: paid })).toMatchObject({
      engine: "model",
      images: [{ source: "generated" }],
    });
    expect((await campaigns.getCampaign({ campaignId: paid })).usage).toMatchObject({ calls: 1, costUsd: 0.04 });

    status = 402;
    const campaignId = await confirmedCampaign(user);
    const { code, suggestions } = await failureOf(campaigns.generateAdImages({ campaignId }));
    expect([code, suggestions?.join()]).toEqual([
      "PROVIDER_ERROR",
      expect.stringMatching(/uploadIds.*imageUrls.*artwork/),
    ]);
    const { assets, notices } = await campaigns.generateMixedMedia({ campaignId });
    expect([assets.length, notices.join()]).toEqual([1, expect.stringContaining("Brand artwork stands in")]);
  });
});
