import { type Code, group, print } from "../code/print";
import { literal } from "../code/syntax";
import { cached } from "../model/words";
import type { App, Options } from "./app";
import { element, type Props } from "./jsx";
import { RUNTIME_MODULES, RUNTIME_TYPES, type RuntimeName } from "./runtime";

const MOST_INLINE_OPTIONS = 6;

const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
const sortKey = cached((name) => name.replace("type ", "").toLowerCase());
const rank = cached((from) => (from.startsWith("..") ? `1${from}` : from.startsWith(".") ? `2${from}` : `0${from}`));

export function importLine(names: string[], from: string): string {
  if (names.length === 1) return `import { ${names[0]} } from "${from}";`;
  const sorted = names.toSorted((a, b) => byText(sortKey(a), sortKey(b)));
  return print(["import ", group(sorted, ["{ ", ", ", " }"], ["{", ",", "}", ","]), ` from "${from}";`]);
}

/** A generated module in a folder of src/. It gathers its imports as its code is built. */
export class SourceFile {
  private readonly imports = new Map<string, Set<string>>();
  private usesTypes = false;

  constructor(
    readonly app: App,
    /** Its path under src/, with no extension. */
    readonly module: string,
  ) {}

  private specifier(module: string): string {
    const folder = this.module.slice(0, this.module.indexOf("/") + 1);
    return module.startsWith(folder) ? `./${module.slice(folder.length)}` : `../${module}`;
  }

  private add(from: string, name: string): void {
    this.imports.set(from, (this.imports.get(from) ?? new Set()).add(name));
  }

  /** Imports `name` from a module under src/, and gives it back. */
  import(name: string, module: string): string {
    if (module !== this.module) this.add(this.specifier(module), RUNTIME_TYPES.has(name) ? `type ${name}` : name);
    return name;
  }

  use(name: RuntimeName): string {
    return this.import(name, RUNTIME_MODULES.get(name) ?? "");
  }

  element(tag: RuntimeName, props?: Props, children?: Code[]): Code {
    return element(this.use(tag), props, children);
  }

  icon(name: "Pencil" | "Plus"): string {
    this.add("lucide-react", name);
    return name;
  }

  type(name: string): string {
    if (this.module === "api/types") return name;
    this.usesTypes = true;
    return `Api.${name}`;
  }

  /** The choices of a field or a column called `name`. */
  options(name: string, options: Options): Code {
    if (options.length <= MOST_INLINE_OPTIONS) return literal(options);
    const shared = this.app.shareOptions(`${this.subject} ${name}`, options);
    return this.import(shared.name, shared.module);
  }

  /** What the module is about, to name the things that it shares. */
  protected get subject(): string {
    return this.module.slice(this.module.indexOf("/") + 1);
  }

  endpoint(operation: string): string {
    const { app } = this;
    return this.import(app.functionName(operation), app.apiModule(app.operation(operation).resource));
  }

  collection(resource: string): string {
    return this.import(this.app.listName(resource), this.app.apiModule(resource));
  }

  /** The imports, and then `declarations` with blank lines between them. */
  print(declarations: string[]): string {
    const lines = [...this.imports]
      .sort(([a], [b]) => byText(rank(a), rank(b)))
      .map(([from, names]) => importLine([...names], from));
    if (this.usesTypes) lines.push(`import type * as Api from "${this.specifier("api/types")}";`);
    return `${[...(lines.length > 0 ? [lines.join("\n")] : []), ...declarations].join("\n\n")}\n`;
  }
}
