import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packagePath } from "@/lib/platform/package-root";
import { documentWith, hostileText } from "@/tests/support/hostile-text";
import { modelOf } from "@/tests/support/openapi";
import { emitHtmx } from "../htmx/emit";
import { resolveTheme } from "../theme/resolve";
import type { Check } from "./finding";
import { checkHtmx } from "./htmx-code";

const { theme } = resolveTheme({});
const model = await modelOf(readFileSync(packagePath("tests/support/depot/openapi.yaml"), "utf8"));
const project = await emitHtmx(model, theme);

const [LIST, DETAIL, EDIT] = ["list", "detail", "edit"].map((type) => `templates/pages/parcels-${type}.html`);
const ROUTES = "routes/parcels.py";

/** A check, words of its finding, a file, and a replacement in it. With no replacement, the file is taken away. */
const FAULTS: [Check, string, string | undefined, (string | RegExp)?, string?][] = [
  ["files", "parcels-edit has no template", EDIT],
  ["files", "uses templates/macros/components.html", "templates/macros/components.html"],
  ["files", "uses api/carriers.py", "api/carriers.py"],
  ["files", "uses api.parcels.get_parcel", "api/parcels.py", "get_parcel =", "fetch_parcel ="],
  ["files", "uses forms.address", "forms.py", "def address(", "def place("],
  ["fields", "refers to colour", LIST, "parcel.weight", "parcel.colour"],
  ["fields", "field due is not on the page", DETAIL, /.*record\.due.*\n/, ""],
  ["fields", "refers to colour", EDIT, "fields.weight", "fields.colour"],
  ["fields", "field weight is not on the page", ROUTES, /.*Number\("weight".*\n/, ""],
  ["fields", "refers to colour", ROUTES, /(?<=filters = \[\s*Select\(\s*)"status"/, '"colour"'],
  ["fields", "does not pass carrier_id_names", ROUTES, "carrier_id_names=", "carriers="],
  ["classes", "bg-brand-900", DETAIL, /$/, '<p class="bg-brand-900"></p>\n'],
  ["classes", "text-loud", "templates/macros/records.html", "'text-left'", "'text-loud'"],
  ["classes", "h-row", "static/app.css", /\.h-row\b/g, ".gone"],
  ["syntax", "endblock closes nothing", EDIT, /\{% endcall %\}(?=\n\{% endblock)/, ""],
  ["syntax", "block is never ended", EDIT, "{% endblock %}", ""],
  ["syntax", "no tag repeat", EDIT, "{% call forms.more() %}", "{% repeat %}"],
  ["syntax", "{{ is never closed", EDIT, "fields.title) }}", "fields.title)"],
  ["syntax", "out of place", DETAIL, '"Title"', '"The "real" title"'],
  ["syntax", "<div> is never closed", DETAIL, /$/, "<div>\n"],
  ["syntax", "</p> closes no open element", DETAIL, /$/, "<div></p>\n"],
  ["syntax", "out of place", ROUTES, '"New parcel"', '"New "parcel"'],
  ["syntax", "never closed", ROUTES, "Router()", "Router("],
  ["syntax", "indentation", ROUTES, "\n        return views.delete", "\n    return views.delete"],
  ["routes", "parcels-create is at /parcels/add", ROUTES, "/parcels/new", "/parcels/add"],
  ["routes", "parcels-edit is at /parcels/{carrier_id}/edit", ROUTES, "{parcel_id}/edit", "{carrier_id}/edit"],
  ["routes", "carriers-list has no handler", "routes/carriers.py"],
  ["routes", "parcels-shred is served", ROUTES, '"parcels-scan"', '"parcels-shred"'],
  ["routes", "links to parcels-shred", DETAIL, '"parcels-scan"', '"parcels-shred"'],
];

test("a sound project has no finding, even with its fixed templates read as if generated", () => {
  const files = project.map((file) => ({ ...file, fixed: file.fixed && !/\.(html|py)$/.test(file.path) }));
  expect(checkHtmx(files, model)).toEqual([]);
});

test.each(FAULTS)("%s: %s", (check, problem, path, from, to = "") => {
  const planted = project.flatMap((file) => {
    if (file.path !== path) return file;
    return from === undefined ? [] : { ...file, content: String(file.content).replace(from, to) };
  });
  expect(checkHtmx(planted, model)).toContainEqual(
    expect.objectContaining({ check, problem: expect.stringContaining(problem), fix: expect.stringMatching(/\w/) }),
  );
});

test("no text in a document is taken for a fault", async () => {
  const passes = async (text: string) => {
    const hostile = await modelOf(documentWith(text));
    expect(checkHtmx(await emitHtmx(hostile, theme), hostile)).toEqual([]);
  };
  const examples = ['class="nothing"', "url('x') url(\"x\") api.x.y", "{% endcall %} <div> x.name("];
  await fc.assert(fc.asyncProperty(hostileText, passes), {
    numRuns: 25,
    examples: examples.map((text): [string] => [text]),
  });
}, 120_000);
