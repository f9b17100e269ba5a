import { expect, it } from "vitest";
import { parseFontFaces } from "./font-faces";

it("reads font rules as sites write them", () => {
  const css = `@font-face{font-family:'Fern Sans';src:url(a.eot);src:local(Fern),url("../f/a.woff2?v=1#x") format("woff2"),
      url(data:font/woff;base64,d09GRg==);font-weight:bold;font-style:oblique 10deg;unicode-range:U+0000-00FF}
    @font-face { font-family: "Material Icons"; src: url(icons.woff2) }`;
  expect(parseFontFaces(css, "https://fernway.test/css/site.css")).toEqual([
    {
      family: "Fern Sans",
      weight: "700",
      style: "italic",
      unicodeRange: "U+0000-00FF",
      urls: ["https://fernway.test/f/a.woff2?v=1", "data:font/woff;base64,d09GRg=="],
    },
  ]);
});
