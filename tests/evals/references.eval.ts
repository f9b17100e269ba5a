import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import { strFromU8, unzipSync, zipSync } from "fflate";
import type { Figure } from "../support/measure";
import { withPrivateDatabase } from "../support/private-database";
import { download, newUser } from "../support/users";

const VARIANTS: Record<string, (text: string) => Uint8Array> = {
  "a byte-order mark and CRLF": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "big-endian UTF-16": (text) => Buffer.from(text, "utf16le").swap16(),
  minified: (text) => Buffer.from(JSON.stringify(JSON.parse(text))),
  zipped: (text) => zipSync({ "folder/reference.json": Buffer.from(text) }),
};

/** Imports into a new project, and gives the exported session and the brand. */
async function importAlone(name: string, bytes: Uint8Array) {
  const { api, upload } = await newUser();
  await api.references.import({ uploadId: await upload(name, bytes) });
  const tree = unzipSync(await download((await api.references.export({})).downloadUrl));
  const session = JSON.parse(strFromU8(tree["uiux-references/sessions/ref-session-001.json"]));
  return { session, brand: (await api.brand.get({})).brand };
}

async function saveAlone(stored: object): Promise<boolean> {
  const { api, project } = await newUser();
  return (await api.references.save({ data: { ...stored, idea_folder: project.name } })).success;
}

export default function references(samples: string): Promise<Figure[]> {
  const folder = path.join(samples, "references");
  return withPrivateDatabase(async () => {
    const checks: [name: string, passed: boolean][] = [];
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
      const text = readFileSync(path.join(folder, file), "utf8");
      const stored = JSON.parse(text);
      const clean = await importAlone(file, Buffer.from(text));
      checks.push([
        "Files imported with every field kept",
        isDeepStrictEqual(clean.session, { ...clean.session, ...stored }),
      ]);
      for (const vary of Object.values(VARIANTS)) {
        const varied = await importAlone("reference", vary(text));
        checks.push(["Variants that give the same session and brand", isDeepStrictEqual(varied, clean)]);
      }
      if (stored.source_url)
        checks.push(["Session files that the tool accepts with idea_folder added", await saveAlone(stored)]);
    }
    return [...Map.groupBy(checks, ([name]) => name)].map(([name, results]) => {
      const passed = results.filter(([, result]) => result).length;
      return { name, value: `${passed} of ${results.length}`, target: "all", met: passed === results.length };
    });
  });
}
