import { describe, expect, test } from "vitest";
import { fileOf, ORCHARD, pageOf, planFile } from "@/tests/support/openapi";
import type { UiModel } from "../model/schema";
import { emitReact } from "../react/emit";
import { resolveTheme } from "../theme/resolve";
import { emitTailwindConfig } from "../theme/tailwind-config";
import { checkCode } from "./check-code";
import { checkModel } from "./check-model";
import type { Check } from "./finding";

const { model: sound, inputs } = await planFile(fileOf(ORCHARD));
const { theme } = resolveTheme({});
const project = emitReact(sound, theme);

const found = (check: Check, problem: RegExp) =>
  expect.objectContaining({ check, problem: expect.stringMatching(problem), fix: expect.stringMatching(/\w/) });

describe("stage 3", () => {
  test("passes a sound model", () => {
    expect(checkModel(sound, inputs)).toEqual([]);
  });

  test.each<[Check, RegExp, (model: UiModel) => unknown]>([
    ["schema", /one of table, grid/, (model) => Object.assign(pageOf(model, "list"), { layout: "wheel" })],
    ["schema", /one of list, detail/, (model) => Object.assign(pageOf(model, "list"), { type: "poster" })],
    ["schema", /a value/, (model) => Object.assign(pageOf(model, "edit"), { form: undefined })],
    ["schema", /matches/, (model) => (pageOf(model, "edit").pageId = "../edit")],
    ["schema", /at least 1/, (model) => (model.pages = [])],
    [
      "schema",
      /boolean/,
      (model) => Object.assign(model.types, { Tree: { kind: "array", items: { kind: "number", integer: 1 } } }),
    ],
    ["coverage", /No page serves it/, (model) => (model.pages = model.pages.filter(({ type }) => type !== "create"))],
    [
      "coverage",
      /role update on a page of type list/,
      (model) => Object.assign(pageOf(model, "list").operations[0] ?? {}, { role: "update" }),
    ],
    ["coverage", /No link leads to it/, (model) => (pageOf(model, "list").rowPage = undefined)],
    ["coverage", /no such page/, (model) => pageOf(model, "list").actions.push("nowhere")],
    [
      "binding",
      /document has no GET \/shrubs/,
      (model) => Object.assign(pageOf(model, "list").operations[0] ?? {}, { path: "/shrubs" }),
    ],
    ["binding", /required path parameter id/, (model) => (pageOf(model, "edit").form.call.arguments = [])],
    ["binding", /:treeId, which the route lacks/, (model) => (pageOf(model, "edit").route = "/trees/edit")],
    ["binding", /does not list/, (model) => (pageOf(model, "edit").form.call.operation = "fell")],
    ["binding", /shows girth/, (model) => Object.assign(pageOf(model, "detail").fields[0] ?? {}, { path: ["girth"] })],
    ["density", /4 fields as cards/, (model) => (pageOf(model, "list").layout = "cards")],
    ["density", /only 3 fields as a table/, (model) => pageOf(model, "list").columns.pop()],
    [
      "responsive",
      /cannot be laid out as table/,
      (model) => pageOf(model, "create").responsive.preferredLayouts.push("table"),
    ],
    [
      "responsive",
      /falls back to \[list, cards\]/,
      (model) => pageOf(model, "list").responsive.fallbackLayouts.reverse(),
    ],
    [
      "responsive",
      /no md of 777/,
      (model) => Object.assign(pageOf(model, "list").responsive.fallbackLayouts[0] ?? {}, { width: 777 }),
    ],
    ["routes", /conflicts/, (model) => (pageOf(model, "create").route = "/trees/:other")],
    ["routes", /malformed/, (model) => (pageOf(model, "create").route = "/Trees//{new}")],
    ["routes", /repeats/, (model) => (pageOf(model, "edit").route = "/trees/:treeId/:treeId")],
    ["routes", /Two pages/, (model) => (pageOf(model, "create").pageId = "trees-list")],
    ["routes", /no :treeId to give/, (model) => pageOf(model, "list").actions.push("trees-edit")],
  ])("finds a planted %s fault: %s", (check, problem, plant) => {
    const model = structuredClone(sound);
    plant(model);
    expect(checkModel(model, inputs)).toContainEqual(found(check, problem));
  });
});

describe("stage 5", () => {
  const config = emitTailwindConfig(theme);
  const check = (files: typeof project, configs = [config]) =>
    checkCode(
      [
        ...configs.map((content) => ({ path: "tailwind.config.js", content, fixed: false })),
        ...files.map((file) => ({ ...file, path: `react/${file.path}` })),
      ],
      sound,
      ["react"],
    );
  const editing = (file: string, from: string | RegExp, to: string) =>
    project.map((entry) =>
      entry.path === file ? { ...entry, content: String(entry.content).replace(from, to) } : entry,
    );
  const without = (file: string) => project.filter(({ path }) => path !== file);

  test("passes sound code", async () => {
    expect(await check(project)).toEqual([]);
  });

  test.each<[Check, RegExp, typeof project]>([
    ["files", /trees-edit has no file/, without("src/pages/trees-edit.tsx")],
    ["files", /imports ..\/api\/trees/, without("src/api/trees.ts")],
    ["fields", /refers to girth/, editing("src/pages/trees-create.tsx", 'name="height"', 'name="girth"')],
    ["fields", /refers to girth/, editing("src/pages/trees-list.tsx", "tree.height", "tree.girth")],
    ["fields", /height is not on the page/, editing("src/pages/trees-create.tsx", /.*name="height".*/, "")],
    ["fields", /name is not on the page/, editing("src/pages/trees-create.tsx", /.*name="name".*/, "")],
    ["classes", /bg-mauve/, editing("src/pages/trees-list.tsx", "<Page", '<Page className="p-2 md:bg-mauve"')],
    ["syntax", /./, editing("src/pages/trees-list.tsx", "</Page>", "</Pag>")],
    [
      "syntax",
      /already been declared/,
      editing("src/pages/trees-list.tsx", "export default", "let a; let a; export default"),
    ],
    ["syntax", /closes no open element/, editing("index.html", "</title>", "")],
    ["routes", /trees-create is at \/trees\/add/, editing("src/routes.ts", '"/trees/new"', '"/trees/add"')],
    ["routes", /not in the model/, editing("src/routes.ts", "pages/trees-create", "pages/other")],
  ])("finds a planted %s fault: %s", async (name, problem, files) => {
    expect(await check(files)).toContainEqual(found(name, problem));
  });

  test.each<[Check, RegExp, string[]]>([
    ["files", /no Tailwind config/, []],
    ["syntax", /not one plain object/, [config.replace("theme: {", "theme: {{")]],
    ["classes", /bg-primary/, [config.replace(/^ *primary: .*$/m, "")]],
    ["responsive", /at 768 px/, [config.replaceAll('"768px"', '"700px"')]],
  ])("finds a %s fault planted in the config: %s", async (name, problem, configs) => {
    expect(await check(project, configs)).toContainEqual(found(name, problem));
  });
});
