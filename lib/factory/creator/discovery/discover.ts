import { isPlural, kebab, nounKey, snake, wordsOf } from "../../model/words";
import type { Endpoint } from "../../reading/api";
import { newDraft, recordParams, recordRoute, type Context, type Draft } from "../draft";
import { isPaged } from "../inference/paging";
import { bindFully, bodyFields } from "../inference/slots";
import { returnsList, returnsRecord, takesValues } from "./evidence";
import { claim, claimCollection, claimItem, claimSingleton, namedCalls, takesKey } from "./roles";
import { buildTree, itemBelow, methodAt, type PathNode } from "./tree";
import { isVerb } from "./verbs";

interface Owner {
  draft: Draft;
  onRecord: boolean;
}

/** Walks the tree of paths, and gives every operation a resource and a role. */
class Discovery {
  readonly drafts: Draft[] = [];
  readonly orphans: { node: PathNode; endpoint: Endpoint }[] = [];

  constructor(private readonly context: Context) {}

  visit(node: PathNode, owner?: Owner): void {
    const found = this.classify(node, owner);
    const here = found ? { draft: found.draft, onRecord: found.draft.kind === "singleton" } : owner;
    this.claimRest(node, here);
    if (here && found?.draft.kind === "singleton") return this.visitItem(node, here);
    for (const child of node.children) {
      if (found?.item && isAtOrAbove(child, found.item))
        this.visitItem(found.item, { draft: found.draft, onRecord: true });
      else this.visit(child, here);
    }
  }

  private visitItem(item: PathNode, owner: Owner): void {
    // A parameter directly below a record, as in `{task}/{attempt}` or `config/{key}`, names a record inside it.
    const inner = itemBelow(item);
    const read = methodAt(inner, "GET");
    const isRecord = inner && returnsRecord(this.context, read) && !returnsList(this.context, read, "");
    const draft = isRecord ? this.open(item, "collection", `${read?.path} names one record`, owner, inner) : undefined;
    if (draft && inner) claimItem(this.context, draft, inner);
    for (const child of item.children) {
      if (draft && inner && isAtOrAbove(child, inner)) this.visitItem(inner, { draft, onRecord: true });
      else this.visit(child, owner);
    }
  }

  private claimRest(node: PathNode, owner: Owner | undefined): void {
    for (const endpoint of node.endpoints) {
      if (!owner) this.orphans.push({ node, endpoint });
      else
        claim(owner.draft, node, endpoint, "action", owner.onRecord || takesKey(this.context, owner.draft, endpoint));
    }
  }

  private open(node: PathNode, kind: Draft["kind"], reason: string, owner: Owner | undefined, item?: PathNode): Draft {
    const keys = item?.params.slice(node.params.length) ?? [];
    const isUnnamed =
      node.trail.length === 0 || (owner?.onRecord === true && owner.draft.trail.length === node.trail.length);
    const fromParam = snake((keys[0] ?? node.params.at(-1))?.wireNames[0] ?? "").replace(/_?(id|name|key)$/, "");
    const noun =
      (isUnnamed ? fromParam : node.trail.at(-1)) || (node.endpoints[0] ?? item?.endpoints[0])?.tag || "records";
    const draft = newDraft({
      kind,
      noun,
      trail: node.trail,
      label: "",
      singular: "",
      reason,
      route: isUnnamed ? `${node.route}/${kebab(noun, "records")}` : node.route,
      parent: owner?.draft,
      belowRecord: owner?.onRecord ?? false,
      scope: node.params,
      keys,
    });
    this.drafts.push(draft);
    return draft;
  }

  /** `/packages/{owner}` lists packages: its parameter narrows a list, and names no record. */
  private recordNode(node: PathNode, noun: string): PathNode | undefined {
    const item = itemBelow(node);
    const read = methodAt(item, "GET");
    if (!item || !read?.result || !returnsList(this.context, read, noun)) return item;
    if (methodAt(item, "PUT", "PATCH") && methodAt(node, "GET", "POST")) return item;
    const isAlone = !methodAt(node, "GET", "POST") && !methodAt(item, "PUT", "PATCH", "DELETE");
    return isAlone || itemBelow(item)?.endpoints.length ? undefined : item;
  }

  private classify(node: PathNode, owner: Owner | undefined): { draft: Draft; item?: PathNode } | undefined {
    const { context } = this;
    const noun = node.trail.at(-1) ?? "";
    const [get, post] = [methodAt(node, "GET"), methodAt(node, "POST")];
    const item = this.recordNode(node, noun);
    const hasItems = Boolean(item?.endpoints.length);
    const list = returnsList(context, get, noun, hasItems) ? get : undefined;
    if (!list && post && owner && this.isPostedList(node, post, owner))
      return { draft: this.openPostedList(node, post, owner) };
    // `/user` is the signed-in user, whatever `/user/{id}` may be.
    const isOne = !list && !post && !node.isParam && noun !== "" && returnsRecord(context, get);
    const reason =
      isOne && item
        ? undefined
        : list
          ? `GET ${list.path} gives a list`
          : this.otherSign(node, item, noun, owner && isRpc(owner.draft) && !item ? undefined : post);
    if (reason && (noun || item)) {
      const draft = this.open(node, "collection", reason, owner, item);
      claimCollection(context, draft, node, item, list);
      return { draft, item };
    }

    const isReadable = get && !node.isParam && noun && !isVerb(noun) && bindFully(context, get, node.params);
    if (!isReadable || !(returnsRecord(context, get) || (!get.result && methodAt(node, "PUT", "PATCH")?.body)))
      return undefined;
    const draft = this.open(node, "singleton", `GET ${get.path} gives one record and takes no key`, owner);
    claimSingleton(context, draft, node, get);
    return { draft };
  }

  /** What makes a path a collection although it gives no list. */
  private otherSign(
    node: PathNode,
    item: PathNode | undefined,
    noun: string,
    post: Endpoint | undefined,
  ): string | undefined {
    const isNoun = !isVerb(noun);
    const read = methodAt(item, "GET");
    const write = methodAt(item, "PUT", "PATCH", "DELETE") ?? (post && methodAt(item, "POST"));
    if (read && (post || write || (isNoun && read.result?.encoding !== "binary" && read.result?.encoding !== "text"))) {
      return `${read.path} names one record`;
    }
    if (write && (post || (isNoun && isPlural(noun)))) return `${write.path} names one record`;
    const roles = new Set([...namedCalls(node), ...(item ? namedCalls(item) : [])].map(({ role }) => role));
    const listsAlone = namedCalls(node).some(
      ({ node: child, endpoint }) => /^(list|search)$/.test(child.text) && returnsList(this.context, endpoint, noun),
    );
    if ((roles.size > 1 && isNoun) || listsAlone) return `its calls are named ${[...roles].join(", ")}`;
    const creates =
      post && !node.isParam && isNoun && isPlural(noun) && !methodAt(node, "GET") && takesValues(this.context, post);
    return creates && bodyFields(this.context.types, post).length > 0
      ? `POST ${post.path} adds to a plural noun`
      : undefined;
  }

  /** In an RPC-style API reading is a POST too. Paging tells such a call from one that changes something. */
  private isPostedList(node: PathNode, post: Endpoint, { draft }: Owner): boolean {
    const isQuery = !isVerb(node.text) || wordsOf(node.text)[0] === "search";
    return isRpc(draft) && isQuery && isPaged(this.context.types, post) && returnsList(this.context, post, node.text);
  }

  private openPostedList(node: PathNode, post: Endpoint, owner: Owner): Draft {
    const onRecord = takesKey(this.context, owner.draft, post);
    const draft = this.open(node, "collection", `POST ${post.path} gives a paged list`, { ...owner, onRecord });
    if (onRecord)
      Object.assign(draft, {
        scope: recordParams(owner.draft),
        route: `${recordRoute(owner.draft)}/${kebab(node.text, "r")}`,
      });
    claim(draft, node, post, "list", false);
    return draft;
  }
}

const isRpc = ({ members }: Draft) =>
  members.some(({ role, endpoint }) => (role === "list" || role === "read") && endpoint.method === "POST");

function isAtOrAbove(node: PathNode, below: PathNode | undefined): boolean {
  return below !== undefined && (below === node || isAtOrAbove(node, below.parent));
}

/** Operations below no resource join the one that their tag names, or else a group of actions. */
function adoptOrphans({ drafts, orphans }: Discovery): void {
  const homes = new Map<string, Draft>();
  for (const draft of drafts)
    if (draft.scope.length === 0 && !draft.parent && !homes.has(nounKey(draft.noun)))
      homes.set(nounKey(draft.noun), draft);
  for (const { node, endpoint } of orphans) {
    const noun =
      endpoint.tag?.replace(/[-_ ]?controller$/i, "") || (node.trail.length > 1 && node.trail[0]) || "general";
    let home = homes.get(nounKey(noun));
    if (!home) {
      const reason = `no resource's path covers the operations under "${noun}"`;
      home = newDraft({
        kind: "group",
        noun,
        trail: [],
        label: "",
        singular: "",
        reason,
        route: `/${kebab(noun, "group")}`,
        belowRecord: false,
        scope: [],
        keys: [],
      });
      homes.set(nounKey(noun), home);
      drafts.push(home);
    }
    const tail = node.trail.filter((word) => nounKey(word) !== nounKey(noun));
    home.members.push({ endpoint, role: "action", onRecord: home.kind === "singleton", tail });
  }
}

export function discoverResources(context: Context, endpoints: Endpoint[]): Draft[] {
  const discovery = new Discovery(context);
  discovery.visit(buildTree(endpoints));
  adoptOrphans(discovery);
  return discovery.drafts;
}
