import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { beforeEach, describe, expect, it } from "vitest";
import { db } from "@/lib/platform/database";
import { handleUiuxReference } from "@/lib/surfaces/rest/uiux-reference";
import { bearer, mcpInProcess, requestTo } from "../support/surfaces";
import { download, failureOf, newUser, type TestUser } from "../support/users";

const FOLDER = "018. Feature – 参考/UI & UX?";
const png = (background: string) =>
  sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .png()
    .toBuffer();
const embedded = (bytes: Buffer | string) => `base64:${Buffer.from(bytes).toString("base64")}`;

let user: TestUser;
let project: string;
let token: string;
beforeEach(async () => {
  user = await newUser();
  project = (await user.api.projects.create({ name: FOLDER })).id;
  token = await user.token();
});

const reference = (fields: object = {}) => ({
  version: "1.0",
  source_url: "https://example.test/landing",
  timestamp: "2026-02-13T09:00:00Z",
  idea_folder: FOLDER,
  colors: [{ id: "color-001", hex: "#1A73E8", context: "Brand primary" }],
  ...fields,
});
const save = (fields?: object) => user.api.references.save({ data: reference(fields) });
const primary = async () => (await user.api.brand.get({ project })).brand.colors.primary;

async function post(body: unknown, headers: Record<string, string> = bearer(token)) {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const response = await handleUiuxReference(
    requestTo("/api/ideas/uiux-reference", { method: "POST", headers, body: text }),
  );
  return { status: response.status, body: await response.json() };
}

const exportZip = async (from = project) => download((await user.api.references.export({ project: from })).downloadUrl);
const exportTree = async (from = project) => unzipSync(await exportZip(from));
const jsonIn = (tree: Record<string, Uint8Array>, path: string) =>
  JSON.parse(strFromU8(tree[`uiux-references/${path}`]));
const importFile = async (name: string, content: string | Uint8Array, into = project) =>
  user.api.references.import({ project: into, uploadId: await user.upload(name, content) });

describe("saving", () => {
  it("answers the route with the specified result, and sets the brand", async () => {
    expect(await post(reference())).toMatchObject({
      status: 200,
      body: {
        success: true,
        session_file: "ref-session-001.json",
        session_number: 1,
        screenshots_saved: 0,
        merged_reference_updated: true,
      },
    });
    expect(await primary()).toBe("#1a73e8");
  });

  it.each([
    [
      reference({ idea_folder: undefined }),
      400,
      { message: "Missing required field: idea_folder", details: { missing_fields: ["idea_folder"] } },
    ],
    [
      reference({ colors: [], elements: null, design_tokens: {} }),
      400,
      { message: "At least one data section required" },
    ],
    [reference({ colors: [{ id: "a" }] }), 400, { message: "colors[0].hex must be a string" }],
    [reference({ timestamp: "yesterday" }), 400, { message: expect.stringContaining("ISO 8601") }],
    ["", 400, { message: expect.stringContaining("Request body must be JSON") }],
    ['{"version": ', 400, { message: expect.stringContaining("not valid JSON") }],
    [reference({ idea_folder: "Other" }), 404, { error: "IDEA_NOT_FOUND", message: "Idea folder not found: Other" }],
    [reference({ padding: "x".repeat(10 * 1024 * 1024) }), 413, { error: "PAYLOAD_TOO_LARGE" }],
  ])("refuses bad body %# in the specified form, and saves nothing", async (sent, status, body) => {
    expect(await post(sent)).toMatchObject({ status, body: { success: false, error: "VALIDATION_ERROR", ...body } });
    expect((await user.api.references.list({ project })).references).toEqual([]);
  });

  it("refuses a stranger, a read-only token and another user", async () => {
    const callers = [{}, bearer(await user.token(true)), bearer(await (await newUser()).token())];
    const answers = await Promise.all(callers.map((headers) => post(reference(), headers)));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 404]);
  });

  it("answers WRITE_ERROR when a write fails, and keeps no part of the session", async () => {
    await db().$executeRaw`ALTER TABLE reference_screenshots ADD CONSTRAINT refuse CHECK (false) NOT VALID`;
    const answer = await post(reference({ screenshot: embedded(await png("red")) }));
    await db().$executeRaw`ALTER TABLE reference_screenshots DROP CONSTRAINT refuse`;
    expect(answer).toMatchObject({ status: 500, body: { success: false, error: "WRITE_ERROR" } });
    expect((await save()).session_number).toBe(1);
  });

  it("does the same as a tool", async () => {
    const { tool, attempt } = await mcpInProcess(token);
    expect(await tool("save_uiux_reference", { data: reference() })).toMatchObject({
      success: true,
      session_number: 1,
    });
    expect(await tool("get_references", { project: FOLDER })).toMatchObject({ colors: reference().colors });
    for (const [fields, error] of [
      [{ version: "" }, "VALIDATION_ERROR"],
      [{ padding: "x".repeat(10 * 1024 * 1024) }, "PAYLOAD_TOO_LARGE"],
    ] as const) {
      const failed = await attempt("save_uiux_reference", { data: reference(fields) });
      expect(failed).toMatchObject({ isError: true, body: { success: false, error } });
    }
  });

  it("gives forty saves at once forty numbers, and loses nothing", async () => {
    const element = { id: "elem-001", selector: "a", screenshots: { element_crop: embedded(await png("red")) } };
    const counts = Array.from({ length: 40 }, (_, index) => index + 1);
    const results = await Promise.all(
      counts.map((count) => save({ colors: [{ id: `c${count}`, hex: "#336699" }], elements: [element] })),
    );
    expect(results.map((result) => result.session_number).toSorted((a, b) => a - b)).toEqual(counts);
    const tree = await exportTree();
    expect(jsonIn(tree, "reference-data.json").colors).toHaveLength(40);
    expect(Object.keys(tree)).toHaveLength(1 + 40 + 40);
    const first = await user.api.references.list({ project });
    const second = await user.api.references.list({ project, cursor: first.nextCursor });
    expect([...first.references, ...second.references].map(({ number }) => number)).toEqual(counts.toReversed());
  });

  it("merges by id, while the brand and the list still read every session", async () => {
    await save({ design_tokens: { mood: "calm" } });
    const later = await save({ source_url: "https://other.test", colors: [{ id: "color-001", hex: "#ff455b" }] });
    expect(await user.api.references.merged({ project })).toMatchObject({
      colors: [{ id: "color-001", hex: "#ff455b" }],
      design_tokens: { mood: "calm" },
      source_urls: ["https://example.test/landing", "https://other.test"],
    });
    expect(later.brandChange).toBe("unchanged");
    expect((await user.api.references.list({ project })).references.map(({ colors }) => colors[0].hex)).toEqual([
      "#ff455b",
      "#1a73e8",
    ]);
    expect((await save({ design_tokens: { colors: { primary: "#008060" } } })).brandChange).toBe("proposed");
    expect(await primary()).toBe("#1a73e8");
  });

  it("numbers past a gap, and forgets what a deleted session said", async () => {
    const saved = [
      await save({ colors: [{ id: "a", hex: "#eeeeee" }] }),
      await save(),
      await save({ colors: [{ id: "b", hex: "#dddddd" }] }),
    ];
    await user.api.references.delete({ referenceId: saved[1].referenceId });
    expect(await save({ colors: [{ id: "c", hex: "#ff455b" }] })).toMatchObject({
      session_number: 4,
      brandChange: "proposed",
    });
  });
});

describe("export and import", () => {
  async function saveWithScreenshots() {
    const [page, crop] = await Promise.all([png("white"), png("red")]);
    const elements = [
      {
        id: "elem-001",
        selector: "a",
        mood: "b\u0000old",
        screenshots: { full_page: embedded(page), element_crop: embedded(crop) },
      },
      {
        id: "../cut",
        selector: "b",
        screenshots: { full_page: embedded("<svg/>"), element_crop: embedded(crop.subarray(0, 60)) },
      },
    ];
    return { crop, result: await save({ elements, zebra: { b: 1, a: null } }) };
  }

  it("gives exactly the specified tree, with unknown fields and without bad screenshots", async () => {
    const { crop, result } = await saveWithScreenshots();
    expect(result).toMatchObject({
      screenshots_saved: 2,
      warnings: [expect.stringContaining("full_page of ../cut"), expect.any(String)],
    });
    const tree = await exportTree();
    expect(Object.keys(tree).toSorted()).toEqual([
      "uiux-references/reference-data.json",
      "uiux-references/screenshots/elem-001-crop.png",
      "uiux-references/screenshots/full-page-001.png",
      "uiux-references/sessions/ref-session-001.json",
    ]);
    expect(crop.equals(tree["uiux-references/screenshots/elem-001-crop.png"])).toBe(true);
    expect(jsonIn(tree, "sessions/ref-session-001.json")).toMatchObject({
      zebra: { b: 1, a: null },
      elements: [
        {
          mood: "b\u0000old",
          screenshots: { full_page: "screenshots/full-page-001.png", element_crop: "screenshots/elem-001-crop.png" },
        },
        { screenshots: { full_page: null, element_crop: null } },
      ],
    });
    const { screenshot_urls: links = {} } = await user.api.references.merged({ project, withScreenshots: true });
    expect(await download(links["screenshots/elem-001-crop.png"])).toEqual(crop);
  });

  it("gives each crop a file of its own, and elements one full page, even where the pictures are alike", async () => {
    const picture = embedded(await png("teal"));
    const screenshots = { full_page: picture, element_crop: picture };
    const elements = ["elem-001", "elem-002"].map((id) => ({ id, selector: "a", screenshots }));
    expect((await save({ elements })).screenshots_saved).toBe(3);
    expect(Object.keys(await exportTree()).filter((name) => name.endsWith(".png"))).toEqual([
      "uiux-references/screenshots/elem-001-crop.png",
      "uiux-references/screenshots/elem-002-crop.png",
      "uiux-references/screenshots/full-page-001.png",
    ]);
  });

  it("gives the same tree after an import of its own export", async () => {
    await saveWithScreenshots();
    await saveWithScreenshots();
    await importFile("export", await exportZip(), user.project.id);
    const [original, copy] = [await exportTree(), await exportTree(user.project.id)];
    for (const tree of [original, copy]) delete tree["uiux-references/reference-data.json"];
    expect(copy).toEqual(original);
  });

  it("keeps a ZIP's gaps and loose screenshots, and names what it skips", async () => {
    const session = strToU8(JSON.stringify({ areas: [{ snap_selector: "main" }] }));
    const zip = zipSync({
      "idea/sessions/ref-session-003.json": session,
      "idea/sessions/ref-session-001.json": session,
      "idea/sessions/ref-session-002.json": strToU8("{"),
      "__MACOSX/idea/._ref-session-001.json": strToU8("junk"),
      "idea/screenshots/area-1.png": await png("red"),
    });
    expect(await importFile("idea.zip", zip)).toMatchObject({
      sessions: [{ session_number: 1 }, { session_number: 3, screenshots_saved: 1 }],
      warnings: [expect.stringContaining("ref-session-002.json is not valid JSON")],
    });
    expect((await save()).session_number).toBe(4);
  });
});

describe("comments", () => {
  it("are saved into the session, and never over one that the writer has not seen", async () => {
    const target = { referenceId: (await save()).referenceId, kind: "color", entryId: "color-001" } as const;
    await user.api.references.comment({ ...target, comment: "Too cold" });
    expect((await failureOf(user.api.references.comment({ ...target, comment: "Lovely" }))).code).toBe("CONFLICT");
    await user.api.references.comment({ ...target, comment: "Lovely", replaces: "Too cold" });
    expect((await user.api.references.merged({ project })).colors[0].comment).toBe("Lovely");
  });
});
