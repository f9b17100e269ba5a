import { kebab, plural, uniqueNames } from "../../model/words";
import {
  endpointFor,
  recordParams,
  recordRoute,
  type Context,
  type Draft,
  type Member,
  type RouteParam,
} from "../draft";
import { bindFully, bodyFields } from "../inference/slots";
import { operationLabel } from "./action-labels";

export interface Place {
  pageId: string;
  route: string;
}

/** An operation with a page to itself: an action, or a further way to create or edit. */
export interface Extra extends Place {
  member: Member;
  label: string;
  onRecord: boolean;
}

/** Which pages a resource has, decided before any is built so that they can link to one another. */
export interface Sites {
  home: Place;
  list?: Place;
  detail?: Place;
  create?: Place;
  edit?: Place;
  /** Asks for the keys, where no list gives them. */
  keyFinder?: Place;
  /** Asks for the part of the scope that the page above does not have. */
  scopeFinder?: Place;
  index?: Place;
  extras: Extra[];
  /** The members that the list, detail, create and edit pages serve. */
  served: Partial<Record<Member["role"] | "replace", Member>>;
}

/** The generated app and its server answer these themselves. */
const RESERVED_ROUTE = /^\/(sign-in|oauth-callback|api|assets)(\/|$)/;

export class SiteMap {
  private readonly uniqueId = uniqueNames("-", ["home", "sign-in", "not-found"]);
  private readonly shapes = new Set<string>();
  private readonly sites = new Map<Draft, Sites>();
  readonly children: Map<Draft | undefined, Draft[]>;

  constructor(
    private readonly context: Context,
    drafts: Draft[],
  ) {
    this.children = Map.groupBy(drafts, ({ parent }) => parent);
    const all = drafts.map((draft) => [draft, this.mainPages(draft)] as const);
    // The main pages take their routes first, so that an action never displaces a list.
    for (const [draft, main] of all) this.sites.set(draft, this.otherPages(draft, main));
  }

  of(draft: Draft): Sites {
    const sites = this.sites.get(draft);
    if (!sites) throw new Error(`The resource ${draft.id} has no pages.`);
    return sites;
  }

  place(id: string, wanted: string): Place {
    const rooted = wanted.replace(/^\/:(\w+)/, (whole, name: string) => `/${kebab(plural(name), "r")}${whole}`);
    const base = RESERVED_ROUTE.test(rooted) ? `/app${rooted}` : rooted;
    const shapeOf = (route: string) => route.replace(/:\w+/g, ":");
    let route = base;
    for (let count = 2; this.shapes.has(shapeOf(route)); count++)
      route = /:\w+$/.test(base) ? `${base}/view-${count}` : `${base}-${count}`;
    this.shapes.add(shapeOf(route));
    return { pageId: this.uniqueId(id), route };
  }

  /** The route parameters of the page that links to a resource. */
  paramsAbove({ parent, belowRecord }: Draft): RouteParam[] {
    return !parent ? [] : belowRecord ? recordParams(parent) : parent.scope;
  }

  private serve(draft: Draft): Sites["served"] {
    const { context } = this;
    const isAddressed = draft.keys.length > 0 || draft.kind === "singleton";
    const withRole = (role: Member["role"]) => draft.members.filter((member) => member.role === role);
    const needsNoForm = ({ endpoint }: Member) => isAddressed && bindFully(context, endpoint, recordParams(draft));
    const updates = isAddressed ? withRole("update") : [];
    const update = updates.find(({ endpoint }) => bodyFields(context.types, endpoint).length > 0) ?? updates[0];
    const replace =
      update?.endpoint.method === "PATCH" ? updates.find((other) => this.canReplace(other, update)) : undefined;
    return {
      list: withRole("list")[0],
      create: withRole("create")[0],
      read: withRole("read").find(needsNoForm),
      delete: draft.kind === "collection" ? withRole("delete").find(needsNoForm) : undefined,
      update,
      replace,
    };
  }

  /** A PUT can share the PATCH's form when that form asks for all that the PUT does. */
  private canReplace({ endpoint: put }: Member, { endpoint: patch }: Member): boolean {
    const { types } = this.context;
    const asked = new Set(bodyFields(types, patch).map(({ name }) => name));
    const fields = bodyFields(types, put).filter(({ readOnly }) => !readOnly);
    const sameParameters = put.parameters.every(
      ({ name, required }) => !required || patch.parameters.some((other) => other.name === name && other.required),
    );
    const sameWrapper = put.body?.wrapper?.join() === patch.body?.wrapper?.join();
    return (
      put.method === "PUT" &&
      sameParameters &&
      sameWrapper &&
      fields.length > 0 &&
      fields.every(({ name }) => asked.has(name))
    );
  }

  private mainPages(draft: Draft): Omit<Sites, "home" | "extras"> {
    const served = this.serve(draft);
    const { id, route } = draft;
    const rowsLink = served.list !== undefined && draft.records.keyPaths.every(Boolean);
    const hasMoreThanDelete =
      draft.members.some((member) => member.onRecord && member !== served.delete) ||
      this.children.get(draft)?.some(({ belowRecord }) => belowRecord);
    const hasDetail =
      draft.kind === "singleton" || (draft.keys.length > 0 && (hasMoreThanDelete || (served.delete && !rowsLink)));
    return {
      served,
      list: served.list && this.place(`${id}-list`, route),
      detail: hasDetail ? this.place(`${id}-detail`, recordRoute(draft)) : undefined,
      create: served.create && this.place(`${id}-create`, `${route}/new`),
      edit: served.update && this.place(`${id}-edit`, `${recordRoute(draft)}/edit`),
      keyFinder:
        hasDetail && draft.keys.length > 0 && !rowsLink
          ? this.place(`${id}-find`, served.list ? `${route}/find` : route)
          : undefined,
    };
  }

  private otherPages(draft: Draft, main: Omit<Sites, "home" | "extras">): Sites {
    const served = new Set(Object.values(main.served));
    const extras = draft.members
      .filter(
        (member) => !served.has(member) && !(member.role === "read" && member.endpoint === endpointFor(draft, "list")),
      )
      .map((member): Extra => {
        const label = operationLabel(this.context, draft, member);
        const onRecord = member.onRecord && main.detail !== undefined;
        const isShared = draft.members.some((other) => other !== member && other.tail.join() === member.tail.join());
        const slug = kebab(
          member.tail.length === 0 ? label : `${isShared ? member.endpoint.method : ""} ${member.tail.join(" ")}`,
          "action",
        );
        return {
          member,
          label,
          onRecord,
          ...this.place(`${draft.id}-${slug}`, `${onRecord ? recordRoute(draft) : draft.route}/${slug}`),
        };
      });
    for (const twins of Map.groupBy(extras, ({ label, onRecord }) => `${onRecord} ${label}`).values()) {
      if (twins.length > 1)
        for (const twin of twins) twin.label += ` (${[twin.member.endpoint.method, ...twin.member.tail].join(" ")})`;
    }
    const [only, ...others] = [main.create ?? [], extras].flat();
    const natural = main.list ?? main.keyFinder ?? (draft.kind === "singleton" ? main.detail : undefined);
    const home = natural ?? (only && others.length === 0 && !this.children.has(draft) ? only : undefined);
    const index = home ?? this.place(`${draft.id}-index`, draft.route);
    const { parent } = draft;
    const above = !parent ? "" : draft.belowRecord ? recordRoute(parent) : parent.route;
    const lacksScope = draft.scope.length > this.paramsAbove(draft).length;
    const scopeFinder = lacksScope
      ? this.place(`${draft.id}-choose`, `${above}/${parent ? kebab(draft.noun, "r") : draft.id}`)
      : undefined;
    return { ...main, extras, home: index, index: home ? undefined : index, scopeFinder };
  }
}
