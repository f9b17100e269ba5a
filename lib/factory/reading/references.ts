import { posix } from "node:path";
import { AppError } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";
import { isObject, pointerTo, type JsonObject } from "./json";
import { checkSize, invalidDocument, MAX_ALIASED_VALUES, MAX_DEPTH, MAX_FILES } from "./limits";
import { parseText } from "./parse";
import type { Source } from "./source";

const NAME_MAPS = new Set(["properties", "schemas", "definitions", "parameters", "headers", "responses"]);
const MAX_HOPS = 32;

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A document and the files that it refers to. Every `$ref` in them is made relative to the root document's package. */
export class References {
  private readonly files = new Map<string, unknown>();
  private readonly unreadable = new Map<string, string>();
  /** Where each reference is first used. */
  private readonly uses = new Map<string, string>();
  private readonly targets = new Map<string, unknown>();
  private readonly anchors = new Map<string, unknown>();
  private readonly rewritten = new WeakSet<object>();
  readonly root: unknown;

  constructor(
    private readonly source: Source,
    private readonly warn: (warning: string) => void,
  ) {
    this.root = this.add(source.file, source.text);
  }

  private add(file: string, text: string): unknown {
    const content =
      text.trim() === "" ? null : parseText(text, file, { code: "INVALID_OPENAPI", asWritten: true, warn: this.warn });
    this.files.set(file, content);
    this.scan(content, file, text.length + MAX_ALIASED_VALUES);
    return content;
  }

  /** A reference as written in `file`, as the root document would write it from the package's top folder. */
  private rebase(ref: string, file: string): string {
    const [path = "", fragment = ""] = ref.split("#");
    if (/^([a-z][a-z0-9+.-]*:|\/)/i.test(path)) return ref;
    const target = path ? posix.join(posix.dirname(file), decode(path).replaceAll("\\", "/")) : file;
    return `${target === this.source.file ? "" : target}#${fragment}`;
  }

  private scan(content: unknown, file: string, budget: number): void {
    const keys: string[] = [];
    const place = () => keys.reduce(pointerTo, `${file}#`);
    const visit = (node: unknown, isData: boolean): void => {
      if (--budget < 0) {
        const message = `${file}: its YAML aliases expand to more than ${MAX_ALIASED_VALUES} values.`;
        throw invalidDocument(message, "Use $ref in place of aliases of aliases.", { file, pointer: place() });
      }
      if (typeof node !== "object" || node === null) return;
      if (keys.length > MAX_DEPTH) {
        keys.length = 8;
        const fix = "Move the inner schemas to components and refer to them with $ref.";
        throw invalidDocument(`${place()}: nested more than ${MAX_DEPTH} levels deep.`, fix, {
          file,
          pointer: place(),
        });
      }
      const members = node as JsonObject;
      if (typeof members.$ref === "string") {
        if ((file !== this.source.file || members.$ref[0] !== "#") && !this.rewritten.has(node)) {
          members.$ref = this.rebase(members.$ref, file);
          this.rewritten.add(node);
        }
        if (!isData && !this.uses.has(String(members.$ref))) this.uses.set(String(members.$ref), place());
      }
      if (typeof members.$anchor === "string") this.anchors.set(this.rebase(`#${members.$anchor}`, file), node);
      if (typeof members.$id === "string" && !isData) this.anchors.set(members.$id, node);
      const holdsNames = NAME_MAPS.has(keys.at(-1) ?? "");
      for (const key of Object.keys(members)) {
        const member = members[key];
        if (typeof member !== "object" && --budget >= 0) continue;
        keys.push(key);
        visit(member, isData || (!holdsNames && (key.startsWith("example") || key.startsWith("x-"))));
        keys.pop();
      }
    };
    visit(content, false);
  }

  /** Reads every file that is referred to, then warns of each reference that leads nowhere. */
  async loadSiblings(): Promise<void> {
    let total = this.source.text.length;
    for (const ref of this.uses.keys()) {
      const [file = ""] = ref.split("#");
      if (!file || this.files.has(file) || this.unreadable.has(file)) continue;
      if (/^([a-z][a-z0-9+.-]*:|\/|\.\.(\/|$))/i.test(file)) {
        this.unreadable.set(file, "it is outside the document's folder. Copy the file in beside the document");
        continue;
      }
      if (this.files.size + this.unreadable.size > MAX_FILES) {
        throw invalidDocument(
          `${this.source.file} refers to more than ${MAX_FILES} files.`,
          "Bundle it into one file.",
        );
      }
      const bytes = await this.source.readSibling?.(file);
      checkSize(`${this.source.file}, with its sibling files,`, (total += bytes?.length ?? 0));
      try {
        if (bytes) this.add(file, decodeText(bytes));
        else this.unreadable.set(file, `there is no file ${file}. Put it beside the document, or give a ZIP of both`);
      } catch (error) {
        if (!(error instanceof AppError)) throw error;
        this.files.delete(file);
        this.unreadable.set(file, `${error.message} Mend that file`);
      }
    }
    for (const [ref, place] of this.uses) {
      if (this.lookup(ref) !== undefined) continue;
      const reason = this.unreadable.get(ref.split("#")[0] ?? "") ?? "nothing is there. Define it, or correct the name";
      this.warn(`${place}: the reference ${ref.replace(/#$/, "")} is not followed: ${reason}.`);
    }
  }

  lookup(ref: string): unknown {
    if (this.targets.has(ref)) return this.targets.get(ref);
    const [file = "", fragment = ""] = ref.split("#");
    let target = this.anchors.get(ref);
    if (target === undefined && (fragment === "" || fragment.startsWith("/"))) {
      target = this.files.get(file || this.source.file);
      for (const part of fragment.split("/").slice(1)) {
        const key = decode(part).replaceAll("~1", "/").replaceAll("~0", "~");
        target =
          typeof target === "object" && target && Object.hasOwn(target, key) ? Reflect.get(target, key) : undefined;
      }
    }
    this.targets.set(ref, target);
    return target;
  }

  /** A parameter, response or other such object, with keys beside a `$ref` winning. */
  follow(value: unknown): JsonObject | undefined {
    let current = value;
    for (let hops = 0; isObject(current) && hops < MAX_HOPS; hops++) {
      if (typeof current.$ref !== "string") return current;
      const { $ref, ...own } = current;
      const target = this.lookup($ref);
      current = isObject(target) && Object.keys(own).length > 0 ? { ...target, ...own } : target;
    }
    return undefined;
  }
}
