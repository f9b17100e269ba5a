import { AppError } from "@/lib/platform/errors";
import { formatBytes } from "@/lib/platform/text";
import type { Intent } from "../intent";
import { isYamlPath } from "../paths";
import { intentAt, readCached } from "../reading/cache";
import { type Baseline, LARGEST_FILE_BYTES, type Library, type LibraryFile } from "./library";
import { baselineText } from "./lock";
import { presentBaseline } from "./status";
import { fileOf, styledLike } from "./text";

/** A change to one file. Null deletes, and an absent part stays as it is. */
export interface Write {
  path: string;
  content?: string | null;
  baseline?: Baseline | null;
  /** Where a moved file was. */
  from?: string;
}

/** Why a text cannot be stored, if it cannot. */
export function storageFault(content: string): string | undefined {
  if (content.includes("\0") || !content.isWellFormed()) return "is not text";
  const isLarge = content.length * 3 > LARGEST_FILE_BYTES && Buffer.byteLength(content) > LARGEST_FILE_BYTES;
  return isLarge ? `is larger than ${formatBytes(LARGEST_FILE_BYTES)}` : undefined;
}

export function assertStorable(path: string, content: string): void {
  const fault = storageFault(content);
  if (fault)
    throw new AppError("VALIDATION_ERROR", `${path} ${fault}.`, { suggestions: ["Send a plain, smaller file."] });
}

export function fileIn<File>({ files }: { files: ReadonlyMap<string, File> }, path: string): File {
  const file = files.get(path);
  if (file) return file;
  throw new AppError("NOT_FOUND", `There is no file ${path} in this project's library.`, {
    suggestions: ["list_intents gives the paths. `launchloom intents sync DIR` uploads a Dart project's files."],
  });
}

/** The intent in a file, or else an error that says what is wrong with it. */
export function validIntent(library: Pick<Library, "files">, path: string): Intent {
  const { intent, problems } = readCached(path, fileIn(library, path));
  if (intent) return intent;
  const faults = problems.map(({ line, message }) => `line ${line}: ${message}`);
  throw new AppError("VALIDATION_ERROR", `${path}, ${faults.join(" ")}`, {
    details: { problems },
    suggestions: ["Mend that, and send the whole YAML."],
  });
}

/** Changes to a library that are not saved yet. Whatever throws on the way leaves the library as it was. */
export class Draft {
  readonly files: Map<string, LibraryFile>;
  readonly baselines: Map<string, Baseline>;
  readonly packageName?: string;
  /** What the caller should know was left undone. */
  readonly notes: string[] = [];
  /** Old paths to new ones. */
  readonly moves = new Map<string, string>();
  private readonly touched = new Set<string>();

  constructor(readonly base: Library) {
    this.files = new Map(base.files);
    this.baselines = new Map(base.baselines);
    this.packageName = base.packageName;
  }

  textOf(path: string): string {
    return fileIn(this, path).content;
  }

  /** Writes exactly this text, valid or not. */
  put(path: string, content: string): void {
    assertStorable(path, content);
    this.adopt(path);
    this.files.set(path, fileOf(content));
    this.touched.add(path);
  }

  /** Writes a file with the line ends that it has, and refuses an intent that is not valid. */
  write(path: string, content: string): void {
    this.put(path, styledLike(this.files.get(path)?.content, content));
    if (isYamlPath(path)) validIntent(this, path);
  }

  remove(path: string): void {
    this.files.delete(path);
    this.setBaseline(path, undefined);
  }

  assertFree(path: string, leaving?: string): void {
    // Most laptops would hold two such names in one file.
    const folded = (name: string) => name.normalize("NFC").toLowerCase();
    const wanted = folded(path);
    const taken = [...this.files.keys()].find((each) => each !== leaving && folded(each) === wanted);
    if (taken) throw new AppError("CONFLICT", `${taken} already exists.`, { suggestions: ["Choose another path."] });
  }

  move(from: string, to: string): void {
    this.assertFree(to, from);
    this.adopt(from);
    const [file, baseline] = [fileIn(this, from), this.baselines.get(from)];
    this.remove(from);
    this.files.set(to, file);
    this.setBaseline(to, baseline);
    this.moves.set([...this.moves].find(([, present]) => present === from)?.[0] ?? from, to);
  }

  setBaseline(path: string, baseline: Baseline | undefined): void {
    if (baseline) this.baselines.set(path, baseline);
    else this.baselines.delete(path);
    this.touched.add(path);
  }

  /** Code with no baseline counts as in step, which has to be recorded before either side changes. */
  adopt(path: string): void {
    const intent = this.baselines.has(path) ? undefined : intentAt(this, path);
    const baseline = intent && presentBaseline(intent, this);
    if (baseline) this.setBaseline(path, baseline);
  }

  writes(): Write[] {
    const origins = new Map([...this.moves].map(([from, to]) => [to, from]));
    return [...this.touched].flatMap((path) => {
      this.adopt(path);
      const [content, baseline] = [this.files.get(path)?.content, this.baselines.get(path)];
      const write: Write = { path, from: origins.get(path) };
      if (content !== this.base.files.get(path)?.content) write.content = content ?? null;
      if (baselineText(baseline) !== baselineText(this.base.baselines.get(path))) write.baseline = baseline ?? null;
      return write.content === undefined && write.baseline === undefined ? [] : [write];
    });
  }

  /** The library as it would be, unaffected by later changes to the draft. */
  result(): Library {
    return { files: new Map(this.files), baselines: new Map(this.baselines), packageName: this.packageName };
  }
}
