import * as fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { beforeAll, describe, expect, test } from "vitest";
import { buildCards } from "@/bin/bootstrap/build-cards.mjs";
import { AdEditor } from "@/components/campaigns/pictures/ad-editor";
import { loadWholeCampaign } from "@/components/campaigns/tools";
import { CampaignCard } from "@/components/cards/campaign-card";
import type { CardDefinition } from "@/components/cards/card";
import type { Host } from "@/components/cards/host";
import { compositesCard } from "@/components/cards/composites-card";
import { copyCard } from "@/components/cards/copy-card";
import { imagesCard } from "@/components/cards/images-card";
import { parametersCard } from "@/components/cards/parameters-card";
import { campaignImageJob } from "@/lib/campaigns";
import { placementsOf } from "@/lib/campaigns/platforms";
import { PlatformId } from "@/lib/campaigns/schemas";
import { packagePath } from "@/lib/platform/package-root";
import { startWorker } from "@/lib/platform/queue/worker";
import { confirmedCampaign, readyParameters, SEEDED } from "../support/campaigns";
import type { Mcp } from "../support/mcp";
import { mcpInProcess } from "../support/surfaces";
import { changeSettings, newUser, type TestUser } from "../support/users";

let user: TestUser;
let mcp: Mcp;
beforeAll(async () => {
  changeSettings({ LAUNCHLOOM_RATE_LIMIT: "100000" });
  await Promise.all([buildCards(packagePath()), startWorker([campaignImageJob])]);
  user = await newUser();
  mcp = await mcpInProcess(await user.token());
});

/** Remembers what each case gave, so that properties with one seed share the work of making it. */
function once<Case, Made>(make: (input: Case) => Promise<Made>): (input: Case) => Promise<Made> {
  const made = new Map<string, Promise<Made>>();
  return (input) => {
    const key = JSON.stringify(input);
    return made.get(key) ?? made.set(key, make(input)).get(key)!;
  };
}

/** The URI of the tool's card, once a real client has read a whole page from it. */
const servedCard = once(async (toolName: string) => {
  const { tools } = await mcp.client.listTools();
  const { resourceUri: uri } = tools.find(({ name }) => name === toolName)!._meta!.ui as { resourceUri: string };
  const [resource] = (await mcp.client.readResource({ uri })).contents;
  const html = "text" in resource ? resource.text : "";
  expect(resource.mimeType).toBe("text/html;profile=mcp-app");
  expect(html).toMatch(/^<!doctype html>.*<\/html>\s*$/s);
  return uri;
});

const unused = () => Promise.reject(new Error("Rendering calls nothing"));

/** A card as it first renders a result, with ways to look into it. */
function view<Result>(card: CardDefinition<Result>, content: unknown) {
  expect(JSON.stringify(content).length).toBeLessThan(25_000);
  const host = { canCall: true, call: unused, say: unused, inform: unused, openLink: unused };
  const document = parseDocument(renderToStaticMarkup(card.render(card.schema.parse(content), host)));
  const all = (tag: string, within: typeof document.children = document.children) =>
    DomUtils.getElementsByTagName(tag, within);
  return {
    all,
    text: DomUtils.textContent(document),
    buttons: all("button")
      .filter((button) => !("disabled" in button.attribs))
      .map((button) => button.attribs["aria-label"] ?? DomUtils.textContent(button)),
    pictures: all("img").map((image) => image.attribs.src),
  };
}

describe("the parameters and copy cards", () => {
  const cases = fc.record({
    parameters: readyParameters,
    complete: fc.boolean(),
    variations: fc.integer({ min: 3, max: 5 }),
  });
  type Case = typeof cases extends fc.Arbitrary<infer Value> ? Value : never;
  const resultsOf = once(async ({ parameters, complete, variations }: Case) => {
    const { campaignId } = await user.api.campaigns.parseCampaignRequest({ input: "" });
    const state = await mcp.tool("updateCampaign", {
      campaignId,
      parameters: complete ? parameters : { ...parameters, budget: null },
    });
    await user.api.campaigns.updateCampaign({ campaignId, parameters, confirm: true });
    return { state, written: await mcp.tool("generateAdCopy", { campaignId, variations }) };
  });
  const holds = (check: (results: Awaited<ReturnType<typeof resultsOf>>, input: Case) => unknown) =>
    fc.assert(
      fc.asyncProperty(cases, async (input) => void (await check(await resultsOf(input), input))),
      SEEDED,
    );

  test("Property 8: parameters come with a valid ui:// resource, which shows them", () =>
    holds(async ({ state }, { parameters }) => {
      expect(await servedCard("parseCampaignRequest")).toBe("ui://launchloom/parameters");
      expect(await servedCard("updateCampaign")).toBe("ui://launchloom/parameters");
      const { text } = view(parametersCard, state);
      expect(text).toContain(parameters.productName);
      expect(text).toContain(state.parameters.platform.name);
    }));

  test("Property 9: the parameters can always be changed, and confirmed when complete", () =>
    holds(({ state }, { complete }) => {
      const { buttons, all } = view(parametersCard, state);
      expect(buttons).toContain("Edit");
      expect(buttons.includes("Confirm")).toBe(complete);
      expect(all("textarea")).toHaveLength(1);
    }));

  test("Property 13: copy comes with a resource in which it can be edited", () =>
    holds(async ({ written }, { variations }) => {
      expect(await servedCard("generateAdCopy")).toBe("ui://launchloom/copy");
      const { all } = view(copyCard, written);
      const controls = [...all("textarea"), ...all("select")];
      expect(controls.filter(({ attribs }) => !("readonly" in attribs || "disabled" in attribs))).toHaveLength(
        3 * variations,
      );
    }));

  test("Property 14: all N variations are displayed", () =>
    holds(({ written }, { variations }) => {
      const { headlines, bodyText } = written.copy;
      const shown = view(copyCard, written)
        .all("textarea")
        .map((area) => DomUtils.textContent(area));
      expect(shown).toEqual(
        Array.from({ length: variations }, (_, index) => [headlines[index], bodyText[index]]).flat(),
      );
    }));
});

// One campaign holds every placement's pictures, and each case narrows it to some platforms, so that a hundred
// cases go through the real operations and queue while each picture is drawn only once.
describe("the images and composites cards", () => {
  let campaignId: string;
  beforeAll(async () => {
    campaignId = await confirmedCampaign(user);
    await user.api.campaigns.updateCampaign({
      campaignId,
      parameters: { platforms: PlatformId.options, formats: { google: "display" } },
    });
    await user.api.campaigns.generateMixedMedia({ campaignId });
  });

  const cases = fc.record({
    platforms: fc.shuffledSubarray([...PlatformId.options], { minLength: 1, maxLength: 4 }),
    google: fc.constantFrom("search" as const, "display" as const),
  });
  type Case = typeof cases extends fc.Arbitrary<infer Value> ? Value : never;
  const resultsOf = once(async ({ platforms, google }: Case) => {
    const formats = platforms.includes("google") ? { google } : {};
    const { parameters } = await user.api.campaigns.updateCampaign({
      campaignId,
      parameters: { platforms, formats },
      confirm: true,
    });
    const made = await user.api.campaigns.generateMixedMedia({ campaignId });
    const stored = await loadWholeCampaign(user.api.campaigns.getCampaign, campaignId);
    return {
      made,
      stored,
      placements: placementsOf(parameters),
      drawn: { ...made, images: stored.images, engine: "rules", assets: undefined },
    };
  });
  const holds = (check: (results: Awaited<ReturnType<typeof resultsOf>>) => unknown, within = cases) =>
    fc.assert(
      fc.asyncProperty(within, async (input) => void (await check(await resultsOf(input)))),
      SEEDED,
    );
  const firstSlides = <Picture extends { slide?: number }>(pictures: Picture[]) =>
    pictures.filter(({ slide = 1 }) => slide === 1);

  test("Property 17: images come with a resource that displays them", () =>
    holds(async ({ drawn, placements }) => {
      expect(await servedCard("generateAdImages")).toBe("ui://launchloom/images");
      const { pictures } = view(imagesCard, drawn);
      expect(pictures).toEqual(firstSlides(drawn.images).map(({ url }) => url));
      expect(pictures).toHaveLength(placements.length);
    }));

  test("Property 18: the images can be made again, or changed one by one", () =>
    holds(({ drawn, placements }) => {
      const { buttons } = view(imagesCard, drawn);
      expect(buttons).toContain("Replace all");
      expect(buttons.filter((name) => name.startsWith("Edit "))).toHaveLength(placements.length);
    }));

  test("Property 20: every composite has an image URL and overlay text", () =>
    holds(({ stored: { assets, images, copy }, placements }) => {
      const expected = placements.filter(({ frame }) => frame !== "search");
      expect(firstSlides(assets).map(({ placement }) => placement)).toEqual(expected.map(({ id }) => id));
      for (const { imageUrl, compositeUrl, overlayText } of assets) {
        expect(images.map(({ url }) => url)).toContain(imageUrl);
        expect(compositeUrl).not.toBe(imageUrl);
        expect(copy?.headlines).toContain(overlayText.headline);
        expect(overlayText).toMatchObject({ cta: expect.stringMatching(/\w/), position: expect.stringMatching(/\w/) });
      }
    }));

  test("Property 21: composites come with a resource that displays them", () =>
    holds(async ({ made }) => {
      expect(await servedCard("generateMixedMedia")).toBe("ui://launchloom/composites");
      const expected = [
        ...firstSlides(made.assets).map((ad) => ad.compositeUrl),
        ...(made.images ?? []).map(({ url }) => url),
      ];
      expect(view(compositesCard, made).pictures.toSorted()).toEqual(expected.toSorted());
    }));

  test("Property 22: a composite's text and image have separate controls", () =>
    holds(({ made }) => {
      const ad = made.assets.at(-1);
      if (!ad) return;
      const children = () => createElement(AdEditor, { ...made, ad, onBack: unused });
      const render = (_: unknown, host: Host) =>
        createElement(() => CampaignCard({ title: "Ads", result: made, host, children }));
      const { all } = view({ ...compositesCard, render }, made);
      const group = (name: string) =>
        all("div").filter(({ attribs }) => attribs.role === "group" && attribs["aria-label"] === name);
      const controlsOf = (name: string) =>
        ["textarea", "button"].flatMap((tag) => all(tag, group(name))).map((control) => DomUtils.textContent(control));
      expect(controlsOf("Text")).toEqual([ad.overlayText.headline, "Save text"]);
      expect(controlsOf("Image")).toEqual(["Draw new artwork"]);
    }));

  test("Property 23: a platform with no mixed media gets separate copy and images", () =>
    holds(
      ({ made, stored }) => {
        expect(stored.assets.filter(({ platform }) => platform === "google")).toEqual([]);
        expect(made.images?.map(({ placement }) => placement)).toEqual([
          "google-search-square",
          "google-search-landscape",
        ]);
        expect(made.copy.headlines.length).toBeGreaterThanOrEqual(3);
      },
      cases.map(({ platforms }) => ({ platforms: [...new Set([...platforms, "google" as const])], google: "search" })),
    ));

  test("Property 27: every stored asset is retrieved by its campaign's id", () =>
    holds(({ made, stored }) => {
      expect(stored.copy).toEqual(made.copy);
      expect(stored.assets.slice(0, made.assets.length)).toEqual(made.assets);
      expect(stored.images).toEqual(expect.arrayContaining(made.images ?? []));
      expect(stored.unmade).toBe(0);
    }));

  test("the results for all ten platforms are paged, each page under 25,000 characters", async () => {
    await mcp.tool("updateCampaign", {
      campaignId,
      parameters: { platforms: PlatformId.options, formats: { google: "display" } },
    });
    const pages = [await mcp.tool("generateMixedMedia", { campaignId })];
    while (pages.at(-1).nextCursor)
      pages.push(await mcp.tool("getCampaign", { campaignId, cursor: pages.at(-1).nextCursor }));

    expect(Math.max(...pages.map((page) => JSON.stringify(page).length))).toBeLessThan(25_000);
    const stills = placementsOf(pages[1].parameters).length + 6;
    for (const list of ["assets", "images"]) {
      const ids = pages.flatMap((page) => page[list] ?? []).map(({ id }) => id);
      expect([ids.length, new Set(ids).size]).toEqual([stills, stills]);
    }
  });
});
