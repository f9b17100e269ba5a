import { expect, test } from "vitest";
import { modelOf, ORCHARD } from "@/tests/support/openapi";
import { ICON_NAMES } from "../targets/icons";
import { templateOf } from "../targets/project";
import { resolveTheme } from "../theme/resolve";
import { iconId } from "./config";
import { emitHtmx } from "./emit";

const { theme } = resolveTheme({});

test("the same model gives the same files", async () => {
  expect(await emitHtmx(await modelOf(ORCHARD), theme)).toEqual(await emitHtmx(await modelOf(ORCHARD), theme));
});

test("all that a browser is told to load is in static/", async () => {
  const files = new Map((await emitHtmx(await modelOf(ORCHARD), theme)).map(({ path, content }) => [path, content]));
  const named = [
    ...String(files.get("templates/layouts/base.html")).matchAll(/page\.asset\('([^']+)'\)/g),
    ...`${files.get("static/fonts.css")}${files.get("static/app.css")}`.matchAll(/url\("?(?:\.\/)?([^)"]+)/g),
  ].map(([, name]) => `static/${name}`);
  expect(named).toContain("static/fonts/inter-latin-wght-normal.woff2");
  expect(named.filter((path) => !files.has(path))).toEqual([]);
});

test("the sprite has every icon that the macros or a sidebar may name", () => {
  const template = templateOf("htmx");
  const named = [...template.values()].flatMap((text) =>
    [...text.matchAll(/\bicon[(=]"([\w-]+)"/g)].map((use) => use[1]),
  );
  const missing = [...named, ...ICON_NAMES.map(iconId)].filter(
    (name) => !template.get("static/icons.svg")?.includes(`id="${name}"`),
  );
  expect([named.length > 10, missing]).toEqual([true, []]);
});
