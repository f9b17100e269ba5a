import type { Overrides, ResourceOverride } from "../model/overrides";
import type { NamedTypes } from "../model/resolve";
import type { Listing, Resource, Role, ValuePath, ValueType } from "../model/schema";
import type { Api, Endpoint, Notes } from "../reading/api";

export interface Context extends Notes {
  api: Api;
  types: NamedTypes;
  overrides: Overrides;
}

export interface RouteParam {
  name: string;
  /** What the document calls it. Paths that share a parameter may each name it differently. */
  wireNames: string[];
  /** The noun before it in the path. */
  noun: string;
  type?: ValueType;
  description?: string;
  /** Present when it travels in the query or the body, not in the path. */
  inSlot?: { prefix?: string };
}

export interface Member {
  endpoint: Endpoint;
  role: Exclude<Role, "lookup">;
  /** Whether it acts on one record, and so takes the resource's keys. */
  onRecord: boolean;
  /** The path's words after the resource's own. */
  tail: string[];
}

/** What is known of a resource's records. */
export interface Records {
  type?: ValueType;
  itemType?: ValueType;
  itemsPath: ValuePath;
  /** Where each item of the list holds its record. */
  itemRecordPath?: ValuePath;
  /** Where the response of `read` holds the record. */
  recordPath: ValuePath;
  /** One for each key; absent where the record does not hold it. */
  keyPaths: (ValuePath | undefined)[];
  titlePath?: ValuePath;
  firstNamePath?: ValuePath;
}

/** A resource while it is being worked out. */
export interface Draft {
  id: string;
  kind: Resource["kind"];
  /** The name that its path gives it. */
  noun: string;
  /** The words of its path, which tell it from resources with the same noun. */
  trail: string[];
  label: string;
  singular: string;
  /** Why it is a resource, for the log. */
  reason: string;
  route: string;
  parent?: Draft;
  /** Whether it lies below one of its parent's records, as opposed to beside them. */
  belowRecord: boolean;
  scope: RouteParam[];
  keys: RouteParam[];
  members: Member[];
  override: ResourceOverride;
  records: Records;
  listing?: Listing;
}

type DraftSeed = Omit<Draft, "id" | "override" | "records" | "members">;

export function newDraft(seed: DraftSeed): Draft {
  return { ...seed, id: "", members: [], override: {}, records: { itemsPath: [], recordPath: [], keyPaths: [] } };
}

export const endpointFor = (draft: Draft, role: Member["role"]): Endpoint | undefined =>
  draft.members.find((member) => member.role === role)?.endpoint;

export const recordParams = (draft: Draft): RouteParam[] => [...draft.scope, ...draft.keys];

export const recordRoute = (draft: Draft): string => draft.route + draft.keys.map(({ name }) => `/:${name}`).join("");

export const tagOf = (draft: Draft): string | undefined =>
  (draft.members.find(({ role }) => role !== "action") ?? draft.members[0])?.endpoint.tag;

export const dotted = (path: ValuePath): string => path.join(".") || "the top level";
