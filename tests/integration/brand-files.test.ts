import { readFileSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it, onTestFinished } from "vitest";
import { loadBrandKit } from "@/lib/brand";
import { sha256 } from "@/lib/platform/hash";
import { fetchProjectBrandKit } from "@/lib/surfaces/cli/remote-brand";
import { handleRest } from "@/lib/surfaces/rest/handler";
import { serveOnLoopback } from "../support/loopback";
import { changeSettings, download, failureOf, newUser } from "../support/users";

const picture = sharp({ create: { width: 64, height: 32, channels: 3, background: "teal" } });
const png = await picture.clone().png().toBuffer();
const font = (name: string, subset = "latin") =>
  readFileSync(`node_modules/@fontsource-variable/${name}/files/${name}-${subset}-wght-normal.woff2`);

describe("logos", () => {
  it("stores an SVG without its script, whatever the file is called", async () => {
    const { api, upload } = await newUser();
    const svg = '\uFEFF<svg viewBox="0 0 9 9" onload="run()"><script>run()</script><circle r="4"/></svg>';
    const { brand } = await api.brand.setLogo({ uploadId: await upload("logo.png", Buffer.from(svg, "utf16le")) });
    expect(String(await download(brand.logoUrl ?? ""))).toBe(
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"></circle></svg>',
    );
  });

  it("turns a GIF into a PNG", async () => {
    const { api, upload, project } = await newUser();
    await api.brand.setLogo({ uploadId: await upload("logo.gif", await picture.clone().gif().toBuffer()) });
    const { logo } = (await loadBrandKit(project.id)).kit;
    expect([logo?.mediaType, (await sharp(logo?.bytes).metadata()).format]).toEqual(["image/png", "png"]);
  });

  it.each([
    ["a web page", "<html><p>Not found</p></html>"],
    ["an image that is cut short", png.subarray(0, 80)],
  ])("refuses %s", async (_, content) => {
    const { api, upload } = await newUser();
    const failure = await failureOf(api.brand.setLogo({ uploadId: await upload("logo.png", content) }));
    expect(failure).toMatchObject({ code: "INVALID_FILE", message: expect.stringContaining("logo.png") });
  });

  it("copies a logo from a URL, through the outbound guard", async () => {
    const site = await serveOnLoopback((_, response) => response.end(png));
    onTestFinished(() => site.close());
    const { api } = await newUser();
    const logoUrl = `${site.url}/logo`;
    expect((await failureOf(api.brand.update({ logoUrl }))).code).toBe("ADDRESS_REFUSED");
    expect(site.requests).toEqual([]);
    changeSettings({ LAUNCHLOOM_ALLOW_HOSTS: site.host });
    const { brand } = await api.brand.update({ logoUrl });
    expect(await download(brand.logoUrl ?? "")).toEqual(png);
  });
});

describe("fonts", () => {
  it("reads the family from its files, and serves them while the family is in use", async () => {
    const { api, upload } = await newUser();
    const subsets = [font("source-serif-4"), font("source-serif-4", "greek")];
    const uploadIds = await Promise.all(subsets.map((bytes) => upload("font.bin", bytes)));
    const { brand } = await api.brand.addFonts({ uploadIds, role: "heading" });
    expect(brand.fonts).toEqual({ heading: "Source Serif 4", body: "Inter" });
    const { fontFiles } = await api.brand.details({});
    expect(fontFiles[0]).toMatchObject({
      family: "Source Serif 4",
      weight: "200 900",
      style: "normal",
      format: "woff2",
    });
    expect(
      (await Promise.all(fontFiles.map(({ url }) => download(url)))).map((bytes, index) =>
        bytes.equals(subsets[index]),
      ),
    ).toEqual([true, true]);

    await api.brand.update({ fonts: { heading: "Georgia" } });
    expect((await api.brand.details({})).fontFiles).toEqual([]);
  });

  it("refuses what is not a font, and two families at once", async () => {
    const { api, upload } = await newUser();
    const refusal = async (...files: Uint8Array[]) =>
      (
        await failureOf(
          api.brand.addFonts({ uploadIds: await Promise.all(files.map((bytes) => upload("a.woff2", bytes))) }),
        )
      ).message;
    expect(await refusal(png)).toMatch(/a\.woff2 cannot be read as a font/);
    expect(await refusal(font("inter").subarray(0, 900))).toMatch(/cannot be read as a font/);
    expect(await refusal(font("inter"), font("source-serif-4"))).toMatch(/different families: Inter, Source Serif 4/);
  });
});

it("gives the command line the same kit as the server's own runs get", async () => {
  const { api, upload, project, token } = await newUser();
  await api.brand.setLogo({ uploadId: await upload("logo.png", png) });
  await api.brand.addFonts({ uploadIds: [await upload("inter.woff2", font("inter"))] });
  const server = await serveOnLoopback(async (request, response) => {
    const url = server.url + request.url;
    if (url.includes("/api/files/")) {
      return response.setHeader("content-type", new URL(url).searchParams.get("type") ?? "").end(await download(url));
    }
    const answer = await handleRest(new Request(url, { headers: request.headers as Record<string, string> }));
    return response.writeHead(answer.status).end(await answer.text());
  });
  onTestFinished(() => server.close());
  changeSettings({ LAUNCHLOOM_URL: server.url, LAUNCHLOOM_TOKEN: await token() });
  const comparable = (kit: unknown) =>
    JSON.stringify(kit, (key, value) => (key === "bytes" ? sha256(Buffer.from(value)) : value));
  const [fetched, stored] = [await fetchProjectBrandKit(project.name), (await loadBrandKit(project.id)).kit];
  expect(JSON.parse(comparable(fetched))).toEqual(JSON.parse(comparable(stored)));
});
