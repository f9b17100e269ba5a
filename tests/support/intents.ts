import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileOf, type Library } from "@/lib/intents/core";

/** A small intent. `rest` is more YAML, indented as under the root key. */
export const intentYaml = (name: string, rest = "", type = "SemanticTypeIntent") =>
  `semantic_intent:\n  name: ${name}\n  type: ${type}\n  meaning: What ${name} stands for\n${rest}`;

export const BOOK = `# The catalogue's main type.
semantic_intent:
  name: "BookIntent"   # keep in step with the API
  type: SemanticTypeIntent
  meaning: |
    A book on the shelves.

  semantic_properties:
    # What a reader sees first.
    title:
      type: String
      description: 'As printed on the cover'
    page_count: {type: int, required: true}
    lending: Follows the library's rules
  owner_team: catalogue
  llm_prompts:
    code: Prefer small constructors.
`;

export const SHELF = intentYaml(
  "ShelfIntent",
  `  description: Holds a Book or two, each a BookIntent.
  semantic_properties:
    books: List<Book>
  dependencies: [BookIntent]
`,
);

export function libraryOf(files: Record<string, string>): Library {
  return { files: new Map(Object.entries(files).map(([name, text]) => [name, fileOf(text)])), baselines: new Map() };
}

export function writeFiles(root: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), content);
  }
}

/** The lines that only one of two texts has, marked as in a diff. */
export function changedLines(before: string, after: string): string[] {
  const [old, present] = [before.split("\n"), after.split("\n")];
  return [
    ...old.filter((line) => !present.includes(line)).map((line) => `-${line}`),
    ...present.filter((line) => !old.includes(line)).map((line) => `+${line}`),
  ];
}
