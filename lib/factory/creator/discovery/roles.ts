import { fieldsOf } from "../../model/resolve";
import { camel, singular, squash } from "../../model/words";
import { nameOf, type Endpoint } from "../../reading/api";
import { endpointFor, type Context, type Draft, type Member } from "../draft";
import { findItems } from "../inference/envelopes";
import { bodyFields, openingNamed, openingsOf, refreshOpenings } from "../inference/slots";
import { echoesRecord, returnsList, takesValues, usesOperatorFilters } from "./evidence";
import { methodAt, type PathNode } from "./tree";
import { splitCall } from "./verbs";

/** Gives an endpoint to a resource, and takes it out of the tree so that nothing else claims it. */
export function claim(draft: Draft, node: PathNode, endpoint: Endpoint, role: Member["role"], onRecord: boolean): void {
  draft.members.push({ endpoint, role, onRecord, tail: node.trail.slice(draft.trail.length) });
  node.endpoints = node.endpoints.filter((other) => other !== endpoint);
}

/** The children of `node` that are named for a role, such as `create` or `info`. */
export function namedCalls(node: PathNode): { node: PathNode; endpoint: Endpoint; role: Member["role"] }[] {
  return node.children.flatMap((child) => {
    const call = child.isParam ? undefined : splitCall(child.text);
    if (!call || call.noun) return [];
    const reads = call.role === "list" || call.role === "read";
    const endpoint = reads
      ? methodAt(child, "GET", "POST", "QUERY")
      : methodAt(child, "POST", "PUT", "PATCH", "DELETE");
    return endpoint ? [{ node: child, endpoint, role: call.role }] : [];
  });
}

/** An update whose body the document leaves out still needs one, so its form takes free JSON. */
function assumeBody({ types, decide }: Context, endpoint: Endpoint, isReadable: boolean): boolean {
  const purpose = endpoint.summary ?? endpoint.operationId;
  // A name such as `putUserGroup` only repeats the method. With nothing to read there, it adds a member.
  const saysUpdate = (text: string) =>
    /update|edit|modify|replace|^patch/i.test(text) || (isReadable && /^put/i.test(text));
  if (purpose ? !saysUpdate(purpose) : endpoint.method === "POST") return false;
  endpoint.body = { mediaType: "application/json", encoding: "json", required: false, type: { kind: "unknown" } };
  refreshOpenings(types, endpoint);
  decide(`${nameOf(endpoint)}: the document gives this update no body, so its form takes JSON.`);
  return true;
}

export function claimItem(context: Context, draft: Draft, item: PathNode): void {
  const hasUpdate = item.endpoints.some((endpoint) => /^(PUT|PATCH)$/.test(endpoint.method));
  const isReadable = methodAt(item, "GET") !== undefined;
  const hasCollectionUpdate = endpointFor(draft, "update") !== undefined;
  // PATCH comes first, as the way to save that cannot wipe a field.
  for (const endpoint of item.endpoints.toSorted(
    (a, b) => Number(b.method === "PATCH") - Number(a.method === "PATCH"),
  )) {
    const { method } = endpoint;
    const updates = method === "PUT" || method === "PATCH" || (method === "POST" && !hasUpdate && !hasCollectionUpdate);
    if (method === "GET") claim(draft, item, endpoint, "read", true);
    else if (method === "DELETE") claim(draft, item, endpoint, "delete", true);
    else if (updates && (takesValues(context, endpoint) || assumeBody(context, endpoint, isReadable)))
      claim(draft, item, endpoint, "update", true);
    else if (
      method === "POST" &&
      endpoint.body &&
      !endpointFor(draft, "create") &&
      /^create/i.test(endpoint.summary ?? "")
    )
      claim(draft, item, endpoint, "create", false);
    // A bare PUT adds the record, as in "follow this user", so it belongs on the list.
    else claim(draft, item, endpoint, "action", method !== "PUT");
  }
  for (const { node, endpoint, role } of namedCalls(item)) {
    if (role !== "list" && role !== "create" && !endpointFor(draft, role)) claim(draft, node, endpoint, role, true);
  }
}

const keyNamesFor = (noun: string) => [
  "id",
  `${singular(noun)} id`,
  "uuid",
  singular(noun),
  `${singular(noun)} name`,
  "key",
  "name",
];

/** With no item path, the key travels in the query or the body, under the name that reading or deleting asks for. */
function findSlotKey(context: Context, draft: Draft, addressers: Endpoint[], prefix?: string): void {
  for (const name of keyNamesFor(draft.noun)) {
    const opening = addressers.map((endpoint) => openingNamed(context.types, endpoint, [name])).find(Boolean);
    if (!opening) continue;
    const param = camel(`${singular(draft.noun)} ${name.split(" ").at(-1)}`.replace(/^(.*) \1$/, "$1"), "key");
    const unique = draft.scope.some((other) => other.name === param) ? `${param}Key` : param;
    draft.keys = [
      { name: unique, wireNames: [opening.name], noun: draft.noun, type: opening.type, inSlot: { prefix } },
    ];
    return;
  }
}

export function takesKey(context: Context, draft: Draft, endpoint: Endpoint): boolean {
  const [key] = draft.keys;
  const opening = key?.inSlot && openingNamed(context.types, endpoint, key.wireNames);
  return opening !== undefined;
}

/** `GET /things` with `PATCH /things?id=…`, and no item path. */
function claimFilterAddressed(context: Context, draft: Draft, node: PathNode, list: Endpoint): void {
  const writers = node.endpoints.filter(({ method }) => /^(PATCH|PUT|DELETE)$/.test(method));
  const fields = fieldsOf(context.types, findItems(context.types, list.result?.type, draft.noun, true)?.type).map(
    ({ name }) => squash(name),
  );
  const isOperators = usesOperatorFilters(list);
  findSlotKey(context, draft, isOperators ? [list] : writers, isOperators ? "eq." : undefined);
  const inQuery = (endpoint: Endpoint) =>
    openingNamed(context.types, endpoint, draft.keys[0]?.wireNames ?? [])?.in === "query";
  const [wire = ""] = draft.keys[0]?.wireNames ?? [];
  if (!(isOperators || writers.some(inQuery)) || !(fields.includes(squash(wire)) || fields.includes("id"))) {
    draft.keys = [];
    return;
  }
  draft.reason += `, and ?${wire}= picks one record`;
  if (inQuery(list)) draft.members.push({ endpoint: list, role: "read", onRecord: true, tail: [] });
  for (const endpoint of writers.filter((writer) => takesKey(context, draft, writer))) {
    claim(draft, node, endpoint, endpoint.method === "DELETE" ? "delete" : "update", true);
  }
}

function claimNamedCalls(context: Context, draft: Draft, node: PathNode): void {
  const calls = namedCalls(node);
  const addressers = calls.filter(({ role }) => role === "read" || role === "delete" || role === "update");
  if (draft.keys.length === 0)
    findSlotKey(
      context,
      draft,
      addressers.map(({ endpoint }) => endpoint),
    );
  const plainFirst = calls.toSorted((a, b) => Number(b.node.text === b.role) - Number(a.node.text === a.role));
  for (const { node: child, endpoint, role } of plainFirst) {
    if (endpointFor(draft, role)) continue;
    if (role === "create" || (role === "list" && returnsList(context, endpoint, draft.noun, true)))
      claim(draft, child, endpoint, role, false);
    else if (
      role !== "list" &&
      (takesKey(context, draft, endpoint) || (role === "update" && holdsId(context, endpoint)))
    ) {
      claim(draft, child, endpoint, role, true);
    }
  }
}

const holdsId = ({ types }: Context, endpoint: Endpoint) =>
  bodyFields(types, endpoint).some(({ name }) => squash(name) === "id");

/** With no list of its own, a collection takes the one below it that asks for least, such as `findByStatus`. */
function adoptList(context: Context, draft: Draft, node: PathNode): void {
  const required = (endpoint: Endpoint) =>
    openingsOf(context.types, endpoint).filter((opening) => opening.required && opening.default === undefined).length;
  const [best] = node.children
    .flatMap((child) => {
      const endpoint = methodAt(child, "GET");
      const isFinder = !child.isParam && /^(find|search|filter|by|all|list)/i.test(child.text);
      return endpoint && isFinder && returnsList(context, endpoint, draft.noun) ? [{ child, endpoint }] : [];
    })
    .sort((a, b) => required(a.endpoint) - required(b.endpoint));
  if (best) claim(draft, best.child, best.endpoint, "list", false);
}

export function claimCollection(
  context: Context,
  draft: Draft,
  node: PathNode,
  item: PathNode | undefined,
  list: Endpoint | undefined,
): void {
  if (list) claim(draft, node, list, "list", false);
  const post = methodAt(node, "POST");
  if (post && (item || takesValues(context, post))) claim(draft, node, post, "create", false);
  const [put, read] = [methodAt(node, "PUT", "PATCH"), methodAt(item, "GET") ?? list];
  // `PUT /pets`, with the id in the body.
  if (
    item &&
    put &&
    read &&
    !methodAt(item, "PUT", "PATCH") &&
    holdsId(context, put) &&
    echoesRecord(context, put, read, draft.noun)
  ) {
    claim(draft, node, put, "update", true);
  }
  if (item) claimItem(context, draft, item);
  else if (list) claimFilterAddressed(context, draft, node, list);
  claimNamedCalls(context, draft, node);
  if (!endpointFor(draft, "list")) adoptList(context, draft, node);

  const upsert = draft.members.find(
    ({ endpoint, role }) =>
      role === "update" &&
      endpoint.method === "PUT" &&
      /creat|upsert/i.test(`${endpoint.summary} ${endpoint.operationId}`),
  );
  if (item && upsert && !endpointFor(draft, "create"))
    draft.members.push({ ...upsert, role: "create", onRecord: false });
}

export function claimSingleton(context: Context, draft: Draft, node: PathNode, read: Endpoint): void {
  claim(draft, node, read, "read", true);
  const writers = ["PATCH", "PUT"]
    .flatMap((method) => methodAt(node, method) ?? [])
    .filter((endpoint) => endpoint.body);
  const post = methodAt(node, "POST");
  if (writers.length === 0 && post && echoesRecord(context, post, read, draft.noun)) writers.push(post);
  for (const endpoint of writers) claim(draft, node, endpoint, "update", true);
}
