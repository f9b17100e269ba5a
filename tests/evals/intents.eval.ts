import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Ajv } from "ajv";
import { parse, parseDocument } from "yaml";
import { decodeExactly, encodeLike, isYamlPath } from "@/lib/intents/core";
import { generateDart, readDart } from "@/lib/intents/dart";
import { applyEdit } from "@/lib/intents/editing/apply-edit";
import { alignWithCode } from "@/lib/intents/editing/from-code";
import { readIntent } from "@/lib/intents/reading/read-intent";
import { packagePath } from "@/lib/platform/package-root";
import type { Figure } from "../support/measure";

type Sample = ReturnType<typeof sampleAt>;

function sampleAt(root: string, name: string) {
  const bytes = readFileSync(path.join(root, name));
  const text = decodeExactly(bytes).content;
  // A second parser, which our reader does not use, says which files are valid and where the others break.
  const faultLine = parseDocument(text).errors[0]?.linePos?.[0].line;
  return { name, bytes, text, faultLine, ...readIntent(name.startsWith("lib/") ? name : `lib/${name}`, text) };
}

async function share(
  name: string,
  samples: Sample[],
  passes: (sample: Sample) => boolean | Promise<boolean>,
): Promise<Figure> {
  const results = await Promise.all(
    samples.map(async (sample) =>
      Promise.resolve(sample)
        .then(passes)
        .catch(() => false),
    ),
  );
  const failed = samples.filter((_, index) => !results[index]).map((sample) => sample.name);
  const value = `${samples.length - failed.length} of ${samples.length}${failed.length > 0 ? `; not ${failed.join(", ")}` : ""}`;
  return { name, value, target: "all", met: samples.length > 0 && failed.length === 0 };
}

function keepsEveryLine(before: string, after: string): boolean {
  const lines = after.split("\n").values();
  return before.split("\n").every((line) => lines.some((each) => each === line));
}

export default function intents(samples: string): Promise<Figure[]> {
  const root = path.join(samples, "intents");
  const all = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter(isYamlPath)
    .map((name) => sampleAt(root, name));
  const valid = all.filter(({ faultLine }) => !faultLine);
  const fitsSchema = new Ajv().compile(
    JSON.parse(readFileSync(packagePath("public/schemas/semantic-intent.json"), "utf8")),
  );
  return Promise.all([
    share("Valid files accepted", valid, ({ intent }) => intent !== undefined),
    share("Valid files that fit the published schema", valid, ({ text }) => fitsSchema(parse(text))),
    share(
      "Invalid files reported at the right line",
      all.filter(({ faultLine }) => faultLine),
      ({ problems, faultLine }) => problems[0]?.line === faultLine,
    ),
    share("Files read and saved with no byte changed", all, ({ bytes, text }) => bytes.equals(encodeLike(bytes, text))),
    share("Files in which adding a field changes no line that was there", valid, ({ text }) => {
      const edited = applyEdit(text, { op: "add_field", key: "addedLater", value: "int" });
      return (
        keepsEveryLine(text, edited) &&
        readIntent("lib/a.yaml", edited).intent.fields.some(({ name }) => name === "addedLater")
      );
    }),
    share("Files left as they are by an update from their own generated code", valid, async ({ intent, text }) => {
      return alignWithCode(text, await readDart(intent, generateDart(intent).files.code.content)) === text;
    }),
  ]);
}
