import type { Code } from "../../code/print";
import type { Column } from "../../model/schema";
import { claim } from "../../targets/words";
import { access, jinjaCall, put } from "../jinja";
import { MOST_INLINE_OPTIONS } from "../module";
import { snakeCase } from "../names";
import { dict, type Keywords, text } from "../syntax";
import type { PageCode } from "./page-code";

/** Writes a page's columns, and gathers the lists that its handler must pass for those that hold a key. */
export class Columns {
  readonly lookups: Keywords = {};

  constructor(
    private readonly code: PageCode,
    private readonly record: string,
  ) {}

  private valueOf({ name, path, relation }: Column): Code {
    const value = access(this.record, path);
    const choices = relation?.valuePath.length ? this.code.choices(relation) : undefined;
    if (!choices) return value;
    const variable = claim(`${snakeCase(name, "key")}_names`, new Set([this.record, ...Object.keys(this.lookups)]));
    this.lookups[variable] = choices;
    return jinjaCall(`${variable}.name`, [value]);
  }

  private optionsOf({ name, options }: Column): Code | undefined {
    if (!options) return undefined;
    if (options.length <= MOST_INLINE_OPTIONS)
      return dict(options.map((each) => [String(each.value), text(each.label)]));
    return `options.${this.code.project.shareOptions(`${this.code.resource.singular} ${name}`, options)}`;
  }

  put(macro: string, column: Column, sorts = false): Code {
    const { code, record } = this;
    const { label, display, link, name } = column;
    const keys = Object.entries(link?.params ?? {}).map(([param, path]) => ({ param, path }));
    return put(macro, [text(label), this.valueOf(column), ...(display === "text" ? [] : [text(display)])], {
      options: this.optionsOf(column),
      link: link && code.url(code.project.resource(link.resource).pages.detail, keys, record),
      sort: sorts && text(name),
    });
  }
}
