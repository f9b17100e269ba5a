import { type Code, print } from "../../code/print";
import { block, object, quote } from "../../code/syntax";
import type { Page, Resource, ValueType } from "../../model/schema";
import { camel, capitalise } from "../../model/words";
import { descriptionOf, paramsIn } from "../../targets/pages";
import { access, type Typed } from "../access";
import type { App } from "../app";
import { callback, expression, type Expression, parenthesized, type Props } from "../jsx";
import type { Params } from "../requests";
import { SourceFile } from "../source-file";

const LONGEST_VARIABLE = 16;

/** The module of one page: its route's parameters, its links and its component. */
export class PageFile extends SourceFile {
  private readonly variables = new Map<string, string>();
  private readonly used = new Set<string>();

  constructor(
    app: App,
    readonly page: Page,
  ) {
    super(app, `pages/${page.pageId}`);
    for (const name of paramsIn(page.route)) {
      this.variables.set(
        name,
        app.names.has(name) || /^[A-Z]/.test(name) ? `${name.charAt(0).toLowerCase()}${name.slice(1)}_` : name,
      );
    }
  }

  protected override get subject(): string {
    return this.app.resource(this.page.resource).singular;
  }

  readonly params: Params = (name) => {
    const variable = this.variables.get(name);
    if (variable) this.used.add(name);
    return variable;
  };

  /** A variable for one of a resource's records, named after it where that name is free. */
  recordOf(resource: Resource, type: ValueType): Typed {
    const name = camel(resource.singular, "row");
    const isFree = /^[ -~]+$/.test(resource.singular) && !this.app.names.has(name) && !this.variables.has(name);
    return { code: isFree && name.length <= LONGEST_VARIABLE ? name : "row", type };
  }

  /** The route's parameters, with a resource's keys read from `record`. */
  paramsWith(keys: Resource["keys"], record: Typed): Params {
    return (name) => {
      const key = keys.find(({ param }) => param === name);
      return key ? access(this, record, key.path).code : this.params(name);
    };
  }

  /** The address of a page, or undefined when `params` cannot fill its route. */
  link(pageId: string | undefined, params = this.params): string | undefined {
    if (pageId === undefined) return undefined;
    const { route } = this.app.page(pageId);
    const names = paramsIn(route);
    if (names.length === 0) return quote(route);
    if (names.some((name) => params(name) === undefined)) return undefined;
    const segments = route
      .split("/")
      .map((segment) =>
        segment.startsWith(":") ? `\${${params(segment.slice(1))}}` : segment.replace(/[`\\$]/g, "\\$&"),
      );
    return `${this.use("path")}\`${segments.join("/")}\``;
  }

  /** The same as an attribute's value. */
  to(pageId: string | undefined, params = this.params): string | Expression | undefined {
    const route = pageId && this.app.page(pageId).route;
    return route && paramsIn(route).length === 0 ? route : expression(this.link(pageId, params));
  }

  /** The same as a function of `record`, which holds `keys`. */
  toRecord(pageId: string | undefined, keys: Resource["keys"], record: Typed): Expression | undefined {
    const address = this.link(pageId, this.paramsWith(keys, record));
    return address === undefined ? undefined : callback(record.code, address);
  }

  /** The whole module: `statements`, and then a `<Page>` around `children`. */
  component(statements: Code[], props: Props, children: Code[]): string {
    const { title, pageId } = this.page;
    const page = this.element("Page", { title, description: descriptionOf(this.page), ...props }, children);
    const used = [...this.variables].filter(([name]) => this.used.has(name));
    const hooks =
      used.length > 0 ? [["const ", object(used), ` = ${this.use("useRouteParams")}();`], ...statements] : statements;
    const body = block([...hooks, ...(hooks.length > 0 ? [""] : []), ["return ", parenthesized(page), ";"]]);
    return this.print([print([`export default function ${capitalise(camel(pageId, "page"))}Page() `, body])]);
  }
}
