import type { Call, Column, FinderPage, Input, Page, Resource, Role } from "../../model/schema";
import { widgetFor } from "../../model/widgets";
import { humanise, inSentence } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import type { Theme } from "../../theme/schema";
import { recordParams, type Context, type Draft, type RouteParam } from "../draft";
import { Columns } from "../inference/columns";
import { inferListing } from "../inference/listing";
import { Relations } from "../inference/relations";
import { bindFully } from "../inference/slots";
import { describeResource } from "../discovery/naming";
import { effectOf, submitLabelFor } from "./action-labels";
import { Forms } from "./forms";
import { chooseLayout, listResponsive, sideBySide } from "./layouts";
import { SiteMap, type Extra, type Place } from "./site-map";

/** The other resources below a record are links. */
const MOST_EMBEDDED_LISTS = 5;

type Use = [Endpoint | undefined, Role];

/** Turns each resource into its pages. */
export class PageBuilder {
  readonly map: SiteMap;
  private readonly relations: Relations;
  private readonly columns: Columns;
  private readonly forms: Forms;
  private readonly keyOwners: Map<RouteParam, Draft>;

  constructor(
    private readonly context: Context,
    drafts: Draft[],
    private readonly tokens: Theme["tokens"],
  ) {
    this.map = new SiteMap(context, drafts);
    this.relations = new Relations(context, drafts);
    this.columns = new Columns(context, this.relations);
    this.forms = new Forms(context, this.relations);
    this.keyOwners = new Map(drafts.flatMap((draft) => draft.keys.map((key) => [key, draft] as const)));
  }

  private pageAbove({ parent, belowRecord }: Draft): Place | undefined {
    return parent && ((belowRecord ? this.map.of(parent).detail : undefined) ?? this.map.of(parent).home);
  }

  private frame(
    draft: Draft,
    place: Place,
    title: string,
    parent: Place | undefined,
    uses: Use[],
    pickers: (Input | Column)[] = [],
  ) {
    const looked = new Set(pickers.flatMap(({ relation }) => this.relations.resource(relation?.resource ?? "") ?? []));
    const lookups = [...looked].map((target): Use => [this.map.of(target).served.list?.endpoint, "lookup"]);
    const operations = [...uses, ...lookups].flatMap(([endpoint, role]) =>
      endpoint ? [{ method: endpoint.method, path: endpoint.path, role, operation: endpoint.id }] : [],
    );
    return {
      pageId: place.pageId,
      title,
      route: place.route,
      resource: draft.id,
      parent: (parent?.pageId === place.pageId ? this.pageAbove(draft) : parent)?.pageId,
      operations: operations.filter(
        (use, index) =>
          use.role !== "lookup" || operations.findIndex(({ operation }) => operation === use.operation) === index,
      ),
    };
  }

  /** The links of a record's page, or of the resource's own. */
  private links(draft: Draft, onRecord: boolean) {
    const sites = this.map.of(draft);
    const isBoth = draft.kind === "singleton";
    const children = (this.map.children.get(draft) ?? [])
      .filter(({ belowRecord }) => isBoth || belowRecord === onRecord)
      .map((child) => this.map.of(child));
    const isRelated = (child: (typeof children)[number]) =>
      onRecord && (child.list ?? child.detail ?? child.index) !== undefined;
    const entry = (child: (typeof children)[number]) => (child.scopeFinder ?? child.home).pageId;
    const own: Place[] = sites.extras.filter((extra) => isBoth || extra.onRecord === onRecord);
    if (!onRecord && sites.list && sites.keyFinder) own.unshift(sites.keyFinder);
    if (!onRecord && !sites.list && sites.create) own.unshift(sites.create);
    const embedded = children
      .filter((child) => isRelated(child) && child.list && !child.scopeFinder)
      .slice(0, MOST_EMBEDDED_LISTS)
      .map((child): Use => [child.served.list?.endpoint, "lookup"]);
    return {
      embedded,
      pages: {
        actions: [...own.map(({ pageId }) => pageId), ...children.filter((child) => !isRelated(child)).map(entry)],
        related: children.filter(isRelated).map(entry),
      },
    };
  }

  finder(
    draft: Draft,
    place: Place,
    given: RouteParam[],
    target: Place,
    wanted: RouteParam[],
    parent: Place | undefined,
  ): FinderPage {
    const inputs = wanted.slice(given.length).map((param, index): Input => {
      const relation = this.relations.pickerForKey(
        param,
        this.keyOwners.get(param),
        wanted.slice(0, given.length + index),
      );
      const type =
        param.type?.kind === "number" || param.type?.kind === "enum" ? param.type : ({ kind: "string" } as const);
      const label = (relation && this.keyOwners.get(param)?.singular) || humanise(param.name);
      return {
        in: "path",
        name: param.name,
        label,
        type,
        widget: relation ? "relation" : widgetFor(type),
        required: true,
        visibility: "mustShow",
        relation,
      };
    });
    const { home, list, keyFinder } = this.map.of(draft);
    const title = place === keyFinder && list ? `Open ${inSentence(draft.singular)}` : draft.label;
    const links = place === home ? this.links(draft, false).pages : { actions: [], related: [] };
    return {
      type: "finder",
      ...this.frame(draft, place, title, parent, [], inputs),
      ...sideBySide("form", this.tokens),
      ...links,
      inputs,
      target: target.pageId,
    };
  }

  private extraPage(draft: Draft, extra: Extra): Page {
    const sites = this.map.of(draft);
    const { endpoint, role } = extra.member;
    const [params, parent] = extra.onRecord ? [recordParams(draft), sites.detail] : [draft.scope, sites.home];
    const common = {
      ...sideBySide("form", this.tokens),
      description:
        endpoint.description ??
        (extra.label.length < (endpoint.summary?.length ?? 0) - 1 ? endpoint.summary : undefined),
    };
    if (role === "update") {
      const edit = this.forms.edit(
        draft,
        endpoint,
        extra.onRecord ? this.forms.source(draft, sites.served) : undefined,
      );
      const uses: Use[] = [
        [endpoint, role],
        [edit.source && (sites.served.read ?? sites.served.list)?.endpoint, "lookup"],
      ];
      return {
        type: "edit",
        ...this.frame(draft, extra, extra.label, parent, uses, edit.form.inputs),
        ...common,
        ...edit,
      };
    }
    const effect = effectOf(extra.member);
    const form = this.forms.plain(draft, endpoint, params, submitLabelFor(extra.label, effect));
    const frame = this.frame(draft, extra, extra.label, parent, [[endpoint, role]], form.inputs);
    return role === "create"
      ? { type: "create", ...frame, ...common, form }
      : { type: "action", ...frame, ...common, form, effect };
  }

  private listPage(draft: Draft, place: Place, remove: Call | undefined, rowPage: Place | undefined): Page {
    const { served } = this.map.of(draft);
    const columns = this.columns.forList(draft);
    draft.listing = inferListing(this.context, draft, columns, this.relations);
    const { layout, reason } = draft.override.layout
      ? { layout: draft.override.layout, reason: "the overrides say so" }
      : chooseLayout(columns);
    const names =
      columns.length > 0
        ? ` Its most telling fields are ${columns.map(({ name, label }) => name || label).join(", ")}.`
        : "";
    this.context.decide(`${place.pageId}: laid out as ${layout}, because ${reason}.${names}`);
    const uses: Use[] = [
      [served.list?.endpoint, "list"],
      [remove && served.delete?.endpoint, "delete"],
    ];
    const frame = this.frame(draft, place, draft.label, this.pageAbove(draft), uses, [
      ...columns,
      ...(draft.listing?.filters ?? []),
    ]);
    return {
      type: "list",
      ...frame,
      layout,
      responsive: listResponsive(layout, this.tokens),
      ...this.links(draft, false).pages,
      columns,
      rowPage: rowPage?.pageId,
      remove,
    };
  }

  private recordPages(draft: Draft, remove: Call | undefined): Page[] {
    const { served, home, detail, create, edit } = this.map.of(draft);
    const pages: Page[] = [];
    const source = this.forms.source(draft, served);
    const loads: Use = served.read ? [served.read.endpoint, "read"] : [source && served.list?.endpoint, "lookup"];
    const [one, asForm] = [inSentence(draft.singular), sideBySide("form", this.tokens)];
    if (detail) {
      const inRecord = (this.map.children.get(draft) ?? []).filter(
        (child) => served.read && this.map.of(child).served.list?.endpoint === served.read.endpoint,
      );
      const fields = source
        ? this.columns.forDetail(
            draft,
            inRecord.flatMap(({ records }) => records.itemsPath.slice(-1)),
          )
        : [];
      const { pages: links, embedded } = this.links(draft, true);
      const frame = this.frame(
        draft,
        detail,
        draft.singular,
        home,
        [loads, [served.delete?.endpoint, "delete"], ...embedded],
        fields,
      );
      pages.push({ type: "detail", ...frame, ...sideBySide("detail", this.tokens), ...links, source, fields, remove });
    }
    if (create && served.create) {
      const form = this.forms.plain(draft, served.create.endpoint, draft.scope, `Create ${one}`);
      pages.push({
        type: "create",
        ...this.frame(draft, create, `New ${one}`, home, [[served.create.endpoint, "create"]], form.inputs),
        ...asForm,
        form,
      });
    }
    if (edit && served.update) {
      const parts = this.forms.edit(draft, served.update.endpoint, source, served.replace?.endpoint);
      const uses: Use[] = [[served.update.endpoint, "update"], [served.replace?.endpoint, "update"], loads];
      pages.push({
        type: "edit",
        ...this.frame(draft, edit, `Edit ${one}`, detail ?? home, uses, parts.form.inputs),
        ...asForm,
        ...parts,
      });
    }
    return pages;
  }

  /** A list with no item path, such as a user's repositories, opens the page of the resource that its rows are. */
  private rowsOf(draft: Draft): Pick<Resource, "keys"> & { rowPage?: Place } {
    const { detail, list } = this.map.of(draft);
    const { keyPaths, itemType } = draft.records;
    if (draft.keys.length > 0 || !list) {
      const keys = draft.keys.map(({ name, wireNames }, index) => ({
        param: name,
        path: keyPaths[index] ?? wireNames.slice(0, 1),
      }));
      return { keys, rowPage: keyPaths.every(Boolean) ? detail : undefined };
    }
    const home = this.relations.homeOf(
      itemType,
      draft.belowRecord ? draft.noun : (draft.parent ?? draft).noun,
      draft,
      draft.scope,
    );
    if (!home) return { keys: [] };
    this.context.decide(`${draft.id}: a row opens a page of ${home.target.id}, whose records are of the same type.`);
    return {
      keys: [...home.paths].map(([{ name }, path]) => ({ param: name, path })),
      rowPage: this.map.of(home.target).detail,
    };
  }

  build(draft: Draft): { resource: Resource; pages: Page[] } {
    const sites = this.map.of(draft);
    const { home, list, detail, keyFinder, scopeFinder, index, served } = sites;
    const above = this.pageAbove(draft);
    const remove = served.delete && bindFully(this.context, served.delete.endpoint, recordParams(draft));
    const { keys, rowPage } = this.rowsOf(draft);
    const pages = [
      ...(list
        ? [this.listPage(draft, list, draft.records.keyPaths.every(Boolean) ? remove : undefined, rowPage)]
        : []),
      ...this.recordPages(draft, remove),
      ...sites.extras.map((extra) => this.extraPage(draft, extra)),
    ];
    if (keyFinder && detail) pages.push(this.finder(draft, keyFinder, draft.scope, detail, recordParams(draft), home));
    if (scopeFinder) pages.push(this.finder(draft, scopeFinder, this.map.paramsAbove(draft), home, draft.scope, above));
    if (index)
      pages.push({
        type: "index",
        ...this.frame(draft, index, draft.label, above, []),
        ...sideBySide("detail", this.tokens),
        ...this.links(draft, false).pages,
      });
    const resource: Resource = {
      id: draft.id,
      kind: draft.kind,
      label: draft.label,
      singular: draft.singular,
      description: describeResource(this.context, draft),
      parent: draft.parent?.id,
      scope: draft.scope.map(({ name }) => name),
      keys,
      titlePath: draft.records.titlePath,
      firstNamePath: draft.records.firstNamePath,
      listing: draft.listing,
      pages: {
        home: home.pageId,
        list: list?.pageId,
        detail: (detail ?? rowPage)?.pageId,
        create: sites.create?.pageId,
        edit: sites.edit?.pageId,
      },
    };
    return { resource, pages };
  }
}
