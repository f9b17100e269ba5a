import { expect, it } from "vitest";
import { modelOf, ORCHARD } from "@/tests/support/openapi";
import { emitReact } from "../react/emit";
import { resolveTheme } from "../theme/resolve";
import type { Theme } from "../theme/schema";
import { buildPreview } from "./build";

it("builds from the run's own files, with the brand's logo and font inside the page", async () => {
  const model = await modelOf(ORCHARD);
  const [logo, font] = [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff, 0xfe]), Buffer.from("wOF2 of the brand")];
  const theme = {
    ...resolveTheme({}).theme,
    logo: { mediaType: "image/png", bytes: logo },
    fontFiles: [{ family: "Orchard Sans", format: "woff2", style: "normal", weight: "400", bytes: font }],
  } as Theme;
  const files = new Map(emitReact(model, theme).map(({ path, content }) => [`react/${path}`, content]));
  files.set("react/src/pages/trees-list.tsx", "export default () => <p>Kept from an earlier run</p>;");

  const page = await buildPreview(files, model, theme);
  const expected = [
    `data:image/png;base64,${logo.toString("base64")}`,
    font.toString("base64"),
    "Kept from an earlier run",
  ];
  expect(expected.filter((part) => !page.includes(part))).toEqual([]);
});
