import { type Code, group } from "../code/print";
import type { Options, Project } from "./app";
import { call, type Keywords, list, pair, python, scalar, text } from "./syntax";

export const MOST_INLINE_OPTIONS = 6;

/** What generated code may import from the fixed code, by module. */
const EXPORTS = {
  fastapi: ["Response"],
  kit: ["views"],
  "kit.client": ["Endpoint"],
  "kit.collection": [
    "Collection",
    "Paging",
    "Sort",
    "in_body",
    "in_header",
    "in_last_item",
    "in_url",
    "next_link",
    "range_total",
  ],
  "kit.fields": [
    "Boolean",
    "Choices",
    "Date",
    "Field",
    "Group",
    "Json",
    "Keep",
    "KeepOthers",
    "List",
    "Map",
    "MultiSelect",
    "Number",
    "Relation",
    "Select",
    "Tags",
    "Text",
    "Union",
    "Upload",
    "Variant",
    "entered",
  ],
  "kit.page": ["Page"],
  "kit.routing": ["Router"],
  "kit.serialize": ["Style"],
  "kit.site": ["ApiKey", "Link", "Section", "SignIn", "Site"],
  "kit.values": ["full_name", "prefixed", "to_number"],
  "kit.views": ["Record"],
} as const;

type KitName = (typeof EXPORTS)[keyof typeof EXPORTS][number];

/** Sorts as Ruff does, with 2 before 10. */
const sortKey = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(9, "0"));

export function optionPairs(options: Options): Code {
  return list(options.map(({ value, label }) => pair(scalar(value), text(label))));
}

/** A generated Python module. It gathers its imports as its code is built. */
export class Module {
  private readonly used = new Set<string>();
  private readonly modules = new Set<string>();

  /** What its code is now about, to name the things that it shares. */
  subject = "";

  constructor(
    readonly project: Project,
    private readonly name = "",
  ) {}

  use(name: KitName): string {
    this.used.add(name);
    return name;
  }

  call(name: KitName, args?: Code[], keywords?: Keywords): Code {
    return call(this.use(name), args, keywords);
  }

  /** A name in another generated module. */
  member(module: string, name: string): string {
    if (module === this.name) return name;
    this.modules.add(module);
    return `${module}.${name}`;
  }

  endpoint(operation: string): string {
    const { project } = this;
    return this.member(
      `api.${project.moduleName(project.operation(operation).resource)}`,
      project.endpointName(operation),
    );
  }

  collection(resource: string): string {
    return this.member(`api.${this.project.moduleName(resource)}`, "collection");
  }

  /** The choices of a field called `name`. */
  options(name: string, options: Options): Code {
    if (options.length <= MOST_INLINE_OPTIONS) return optionPairs(options);
    return this.member("options", this.project.shareOptions(`${this.subject} ${name}`, options));
  }

  /** The import sections. */
  imports(): string {
    const lines = Object.entries(EXPORTS).map(([module, all]) => {
      const names = all.filter((name) => this.used.has(name));
      const imported = group(names, ["", ", ", ""], ["(", ",", ")", ","]);
      return names.length > 0 ? python([`from ${module} import `, imported]) : "";
    });
    const own = [...this.modules].sort((a, b) => (sortKey(a) < sortKey(b) ? -1 : 1)).map((name) => `import ${name}`);
    const sections = [lines.slice(0, 1), [...own, ...lines.slice(1)]];
    return sections
      .map((section) => section.filter(Boolean).join("\n"))
      .filter(Boolean)
      .join("\n\n");
  }
}
