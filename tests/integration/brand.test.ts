import { describe, expect, it } from "vitest";
import { loadBrandKit } from "@/lib/brand";
import { DEFAULT_BRAND } from "@/lib/brand/core";
import { failureOf, newUser } from "../support/users";

const LOGO = `data:image/svg+xml,${encodeURIComponent('<svg viewBox="0 0 9 9"><circle r="4" fill="#123"/></svg>')}`;

describe("editing", () => {
  it("starts from the default brand at version 0", async () => {
    const { api } = await newUser();
    expect(await api.brand.get({})).toEqual({ brand: DEFAULT_BRAND, version: 0 });
  });

  it("changes only what it is given, in any CSS syntax", async () => {
    const { api } = await newUser();
    await api.brand.update({ name: "Acme", radii: { sm: 2, md: "0.5rem" }, fonts: { body: "'Open Sans', Arial" } });
    expect(await api.brand.update({ colors: { primary: "hsl(0 100% 50%)" }, radii: { sm: 3 } })).toEqual({
      version: 2,
      brand: {
        name: "Acme",
        colors: { ...DEFAULT_BRAND.colors, primary: "#ff0000" },
        fonts: { heading: "Inter", body: "Open Sans" },
        radii: { sm: 3, md: 8 },
      },
    });
  });

  it("clears parts, and makes no version for a change that changes nothing", async () => {
    const { api } = await newUser();
    const edit = {
      name: "Acme",
      logoUrl: LOGO,
      colors: { primary: "red", secondary: "blue" },
      radii: { sm: 2, md: 4 },
    };
    const first = await api.brand.update(edit);
    expect(await api.brand.update({ ...edit, logoUrl: first.brand.logoUrl })).toEqual(first);
    const { brand } = await api.brand.update({ name: "", reset: ["logo", "colors", "radii.sm"] });
    expect(brand).toEqual({ ...DEFAULT_BRAND, radii: { md: 4 } });
  });

  it.each([
    [{ name: "Acme", colors: { primary: "blurple" } }, /colors\.primary: "blurple" is not a visible CSS colour/],
    [{ colors: { primary: "transparent" } }, /colors\.primary/],
    [{ colors: { accent: "red" } }, /accent/],
    [{ fonts: { body: "x;}body{color:red" } }, /fonts\.body/],
    [{ shadows: { sm: "url(x)" } }, /shadows\.sm/],
    [{ reset: ["colour"] }, /"colour" is none of/],
    [{ primary: "red" }, /names no part/],
  ])("refuses %j and keeps none of it", async (edit, message) => {
    const { api } = await newUser();
    expect(await failureOf(api.brand.update(edit as object))).toMatchObject({
      code: "VALIDATION_ERROR",
      message: expect.stringMatching(message),
    });
    expect((await api.brand.get({})).version).toBe(0);
  });

  it("lets one of several writes on the same base through, and loses none that name no base", async () => {
    const { api } = await newUser();
    const sizes = [1, 2, 3, 4, 5, 6];
    const based = await Promise.allSettled(sizes.map((size) => api.brand.update({ spacing: [size], baseVersion: 0 })));
    const refusals = based.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
    expect(refusals).toEqual(
      Array(5).fill(expect.objectContaining({ code: "CONFLICT", details: { currentVersion: 1 } })),
    );
    await Promise.all(sizes.map((size) => api.brand.update({ radii: { [`r${size}`]: size } })));
    const { brand, version } = await api.brand.get({});
    expect([Object.values(brand.radii ?? {}), version]).toEqual([sizes, 7]);
  });
});

describe("history", () => {
  it("lists what each version changed, a page at a time, and restores one as a new version", async () => {
    const { api, project } = await newUser();
    const first = await api.brand.update({ colors: { primary: "#112233" }, logoUrl: LOGO });
    for (let number = 2; number <= 11; number++) await api.brand.update({ name: `Name ${number}`, reset: ["logo"] });
    expect(await api.brand.restore({ version: 1 })).toEqual({ brand: first.brand, version: 12 });

    const page = await api.brand.listVersions({});
    expect(page.versions[0]).toMatchObject({
      version: 12,
      kind: "restore",
      source: "version 1",
      changed: ["name", "logo"],
    });
    expect(page.versions.at(-1)).toMatchObject({ version: 3, changed: ["name"] });
    const rest = await api.brand.listVersions({ cursor: page.nextCursor });
    expect([rest.versions.map(({ version }) => version), rest.nextCursor]).toEqual([[2, 1], undefined]);

    expect((await loadBrandKit(project.id, 5)).kit.brand.name).toBe("Name 5");
    expect((await loadBrandKit(project.id, 0)).kit.brand).toEqual(DEFAULT_BRAND);
    expect((await failureOf(api.brand.restore({ version: 99 }))).code).toBe("NOT_FOUND");
  });
});

describe("tokens", () => {
  it.each(["dtcg", "css", "tailwind", "layout"] as const)(
    "carries a brand and its logo to another project as %s",
    async (format) => {
      const [from, to] = [await newUser(), await newUser()];
      await from.api.brand.update({
        name: 'The "Acme" Co.',
        logoUrl: LOGO,
        colors: { primary: "teal", secondary: "gold" },
        darkColors: { background: "#001011" },
        typeScale: { body: { fontSize: 15, lineHeight: 1.6 } },
        shadows: { sm: "0 1px 2px #0003" },
      });
      const { text = "", fileName = "" } = await from.api.brand.get({ format });
      const { warnings } = await to.api.brand.importTokens({ files: [{ name: fileName, content: text }] });
      expect(warnings).toEqual([]);
      expect(await loadBrandKit(to.project.id)).toEqual(await loadBrandKit(from.project.id));
    },
  );

  it("keeps what the files do not mention, and the rest of a file whose logo is no image", async () => {
    const { api } = await newUser();
    await api.brand.update({ name: "Acme" });
    const content = JSON.stringify({ spacing: { scale: [0, 4] }, colors: { primary: "red" }, logoUrl: "data:,hello" });
    const { brand, warnings } = await api.brand.importTokens({ files: [{ name: "layout.tokens.json", content }] });
    expect(brand).toMatchObject({ name: "Acme", colors: { primary: "#ff0000" } });
    expect(warnings).toEqual([expect.stringContaining("The logo was skipped")]);
  });
});
