import { expect, it } from "vitest";
import { loadBrandKit, offerBrand, prepareBrandOffer } from "@/lib/brand";
import { db } from "@/lib/platform/database";
import { failureOf, newUser } from "../support/users";

type Found = Omit<Parameters<typeof prepareBrandOffer>[0], "source">;

const BLUE: Found = { brand: { name: "Blue", colors: { primary: "#0000ff" }, darkColors: { primary: "#8888ff" } } };
const GREEN: Found = { brand: { name: "Green", colors: { primary: "#008000" }, fonts: { body: "Karla" } } };

async function newProject() {
  const user = await newUser();
  async function offer(found: Found, apply = false) {
    const prepared = await prepareBrandOffer({ ...found, source: "example.com" });
    return db().$transaction((tx) => offerBrand(tx, { projectId: user.project.id, offer: prepared, apply }));
  }
  return { ...user, offer, details: () => user.api.brand.details({}) };
}

it("sets the brand from the first reference, with its files and evidence", async () => {
  const { offer, details, project } = await newProject();
  const face = { family: "Karla", weight: "bold", style: "normal", format: "woff2" } as const;
  const result = await offer({
    ...GREEN,
    logo: { bytes: Buffer.from('<svg viewBox="0 0 9 9"><script/></svg>') },
    fontFiles: ["wOF2 font", "<html>"].map((content) => ({ ...face, bytes: Buffer.from(content) })),
    evidence: { "colors.primary": { selector: ".buy", confidence: 0.9 } },
  });
  expect(result).toEqual({ outcome: "set", version: 1, kept: [] });
  expect((await details()).origins["colors.primary"]).toEqual({
    kind: "reference",
    source: "example.com",
    selector: ".buy",
    confidence: 0.9,
  });
  const { kit } = await loadBrandKit(project.id);
  expect(kit).toMatchObject({
    brand: GREEN.brand,
    logo: { mediaType: "image/svg+xml" },
    fontFiles: [{ weight: "700" }],
  });
  expect(String(kit.logo?.bytes)).not.toContain("script");
});

it("proposes what a later reference finds, until it is accepted", async () => {
  const { api, offer, details } = await newProject();
  await offer(BLUE);
  expect((await offer(BLUE)).outcome).toBe("unchanged");
  expect(await offer(GREEN)).toMatchObject({ outcome: "proposed", version: 1 });
  const { brand, proposal } = await details();
  expect(brand.colors.primary).toBe("#0000ff");
  expect(proposal?.changes.map(({ path }) => path)).toEqual(["name", "colors.primary", "fonts.body"]);

  const accepted = await api.brand.acceptProposal({ proposalId: proposal?.id });
  expect(accepted.brand).toMatchObject(GREEN.brand);
  expect([accepted.brand.darkColors, (await details()).proposal]).toEqual([undefined, undefined]);
});

it("keeps a proposal when only a part of it is applied", async () => {
  const { offer, details } = await newProject();
  await offer(BLUE);
  await offer(GREEN);
  await offer({ brand: { colors: GREEN.brand.colors } }, true);
  expect((await details()).proposal?.changes.map(({ path }) => path)).toEqual(["name", "fonts.body"]);
});

it("dismisses a proposal, but not one that the caller has not seen", async () => {
  const { api, offer, details } = await newProject();
  await offer(BLUE);
  await offer(GREEN);
  const seen = (await details()).proposal?.id;
  await offer({ brand: { name: "Third" } });
  expect((await failureOf(api.brand.dismissProposal({ proposalId: seen }))).code).toBe("CONFLICT");
  expect(await api.brand.dismissProposal({})).toMatchObject({ version: 1, brand: { name: "Blue" } });
  expect((await details()).proposal).toBeUndefined();
});

it("keeps a hand edit from the first reference, from an applied one and from a proposal", async () => {
  const { api, offer, details } = await newProject();
  await api.brand.update({ colors: { primary: "#112233" } });
  expect(await offer(BLUE)).toMatchObject({ outcome: "set", kept: ["colors.primary", "darkColors.primary"] });
  expect(await offer(GREEN, true)).toMatchObject({ outcome: "applied", kept: ["colors.primary"] });
  await offer(BLUE);
  await api.brand.acceptProposal({});
  const { brand } = await details();
  expect([brand.name, brand.colors.primary, brand.darkColors]).toEqual(["Blue", "#112233", undefined]);

  await offer(GREEN);
  const chosen = await api.brand.acceptProposal({ paths: ["colors.primary"] });
  expect([chosen.brand.name, chosen.brand.colors.primary]).toEqual(["Blue", "#008000"]);
});

it("does not let the first reference replace imported tokens unasked", async () => {
  const { api, offer, details } = await newProject();
  await api.brand.importTokens({ files: [{ name: "a.css", content: ":root { --primary: red }" }] });
  expect((await offer(BLUE)).outcome).toBe("proposed");
  expect((await details()).brand).toMatchObject({ name: "Blue", colors: { primary: "#ff0000" } });
});

it("waits for a reference with a primary colour, and skips what cannot be used", async () => {
  const { offer } = await newProject();
  const poor = { brand: { colors: { primary: "transparent" }, radii: { md: 4 } }, logo: { bytes: Buffer.from("GIF") } };
  expect((await prepareBrandOffer({ ...poor, source: "example.com" })).warnings).toHaveLength(2);
  await offer(poor);
  expect(await offer(GREEN)).toMatchObject({ outcome: "set", version: 2 });
});
