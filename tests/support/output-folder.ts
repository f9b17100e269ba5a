import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { generate, type GenerateOptions } from "@/lib/surfaces/cli/commands/generate";
import { temporaryFolder } from "./folders";

/** A scratch folder for one test, with the `generate` command run in process from its api/ into its out/. */
export function workspace() {
  const folder = temporaryFolder();
  const at = (file: string) => path.join(folder, file);
  const read = (file: string) => readFileSync(at(file), "utf8");
  const write = (file: string, content: string | Uint8Array) => writeFileSync(at(file), content);
  const printed = { text: "" };
  mkdirSync(at("api"));
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, "write").mockImplementation((chunk) => Boolean((printed.text += String(chunk))));
  onTestFinished(() => {
    vi.restoreAllMocks();
    process.exitCode = undefined;
    rmSync(folder, { recursive: true });
  });
  return {
    at,
    read,
    write,
    printed,
    edit: (file: string, change: (text: string) => string) => write(file, change(read(file))),
    /** Every file below `inner`, by its path there. */
    contents(inner: string): Record<string, string> {
      const files = readdirSync(at(inner), { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const paths = files.map((entry) => path.join(entry.parentPath, entry.name));
      return Object.fromEntries(paths.map((file) => [path.relative(at(inner), file), readFileSync(file, "latin1")]));
    },
    async run(document: object | string, options: Partial<GenerateOptions> = {}) {
      if (typeof document === "object") write("api/api.json", JSON.stringify(document));
      [printed.text, process.exitCode] = ["", 0];
      await generate(typeof document === "object" ? at("api/api.json") : document, { out: at("out"), ...options });
      return { exitCode: process.exitCode, output: printed.text };
    },
  };
}
