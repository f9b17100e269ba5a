import { fieldsOf, isScalar, typeAt, type NamedTypes } from "../../model/resolve";
import type { Field, Relation, ValuePath, ValueType } from "../../model/schema";
import { cached, nounKey, wordsOf } from "../../model/words";
import { endpointFor, recordParams, tagOf, type Context, type Draft, type RouteParam } from "../draft";
import { foreignKeyPath, identityPath, keyPath } from "./keys";
import { bindFully } from "./slots";

const ID_WORD = /^(id|ids|gid|uuid|uuids|sid|pk)$/;
const TYPE_NOISE =
  /^(nested|brief|compact|simple|minimal|full|short|summary|response|request|dto|writable|read|public|out|base|ref|reference|model|representation|resource|entity|object|detail|details|schema|simplified)$/;

const stemOfName = cached((name) =>
  nounKey(
    wordsOf(name)
      .filter((word) => !TYPE_NOISE.test(word))
      .join(" "),
  ),
);

/** `NestedSite`, `SiteDto` and `Site` are all the same kind of thing. */
function stemOf(type: ValueType | undefined): string | undefined {
  const inner = type?.kind === "array" ? type.items : type;
  return inner?.kind === "ref" ? stemOfName(inner.name) : undefined;
}

/** What an object must hold to stand for a record: its id and its required values, or else its name. */
function identifyingParts(types: NamedTypes, type: ValueType, depth = 0): ValuePath[] {
  const fields = fieldsOf(types, type).filter(({ readOnly }) => !readOnly);
  const needed = fields.filter(({ name, required }) => required || name === "id");
  return (needed.length > 0 ? needed : fields.filter(({ name }) => name === "name")).flatMap((field) => {
    const inner = field.type.kind === "ref" && depth < 3 ? identifyingParts(types, field.type, depth + 1) : [];
    return inner.length > 0 ? inner.map((path) => [field.name, ...path]) : [[field.name]];
  });
}

/** Finds the resource that a field or a list's rows refer to. */
export class Relations {
  private readonly byNoun: Map<string, Draft[]>;
  private readonly byStem = new Map<string | undefined, Draft[]>();
  private readonly byId: Map<string, Draft>;
  private readonly pickable = new Set<Draft>();

  constructor(
    private readonly context: Context,
    drafts: Draft[],
  ) {
    const collections = drafts.filter(({ kind }) => kind === "collection");
    this.byId = new Map(drafts.map((draft) => [draft.id, draft]));
    this.byNoun = Map.groupBy(collections, ({ noun }) => nounKey(noun));
    for (const draft of collections) {
      for (const stem of new Set([stemOf(draft.records.type), stemOf(draft.records.itemType)])) {
        if (stem) this.byStem.set(stem, [...(this.byStem.get(stem) ?? []), draft]);
      }
      const list = endpointFor(draft, "list");
      if (list && bindFully(context, list, draft.scope)) this.pickable.add(draft);
    }
  }

  /** Likeliest first: by name, by having records of its own, by the scope that the page shares, and by tag. */
  private ranked(candidates: Draft[], from: Draft, params: RouteParam[], name = ""): Draft[] {
    if (candidates.length < 2) return candidates;
    const score = (draft: Draft) =>
      Number(nounKey(draft.noun) === nounKey(name)) * 16 +
      Number(draft.keys.length > 0) * 8 +
      draft.scope.reduce((sum, param) => sum + (params.includes(param) ? 2 : -2), 0) +
      Number(tagOf(draft) === tagOf(from)) -
      draft.trail.length / 10;
    return candidates.toSorted((a, b) => score(b) - score(a));
  }

  /** `primary_site_id` may name primary sites, or sites. */
  private named(words: readonly string[], from: Draft): Draft[] {
    if (words.join() === "parent") return [from];
    const qualified = this.byNoun.get(nounKey(`${wordsOf(from.singular).join(" ")} ${words.join(" ")}`));
    return (
      qualified ?? words.map((_, index) => this.byNoun.get(nounKey(words.slice(index).join(" ")))).find(Boolean) ?? []
    );
  }

  private candidates(field: Field, from: Draft): Draft[] {
    const stated = from.override.fields?.[field.name]?.relation;
    if (stated !== undefined) return [this.byId.get(stated || "") ?? []].flat();
    const value = field.type.kind === "array" ? field.type.items : field.type;
    if (value.kind === "ref") return this.byStem.get(stemOf(value)) ?? [];
    if (value.kind !== "number" && value.kind !== "string") return [];
    const words = wordsOf(field.name);
    const hasIdWord = words.length > 1 && ID_WORD.test(words.at(-1) ?? "");
    const base = hasIdWord ? words.slice(0, -1) : words;
    // What is written as an id is often read back as an object, whose type names the resource.
    const noun = nounKey(base.join(" "));
    const readBack = fieldsOf(this.context.types, from.records.type).find(({ name }) => nounKey(name) === noun);
    const byType = this.byStem.get(stemOf(readBack?.type));
    if (byType) return byType;
    const table = /foreign key to (\w+)\./i.exec(field.description ?? "")?.[1];
    if (table || hasIdWord)
      return this.named(table ? wordsOf(table) : base, from).filter((draft) => draft !== from || base[0] === "parent");
    const isKeyLike =
      value.kind === "number"
        ? value.integer && (field.type.kind === "array" || nounKey(field.name) === words.join(""))
        : value.format === "uuid";
    if (!isKeyLike) return [];
    return words.join() === "parent"
      ? [from]
      : (this.byNoun.get(nounKey(field.name)) ?? []).filter((draft) => draft !== from);
  }

  /** A picker for `field`, on a page of `from` that has these route parameters. */
  pickerFor(field: Field, from: Draft, params: RouteParam[]): Relation | undefined {
    const { types } = this.context;
    const value = field.type.kind === "array" ? field.type.items : field.type;
    for (const target of this.ranked(this.candidates(field, from), from, params, field.name)) {
      if (!this.pickable.has(target) || !target.scope.every((param) => params.includes(param))) continue;
      const { itemType } = target.records;
      if (!isScalar(value)) {
        // Records that belong to this one are written in place, not picked.
        if (target.keys.length === 0 || target.parent === from) continue;
        if (value.kind === "ref" && itemType?.kind === "ref" && itemType.name === value.name)
          return { resource: target.id, valuePath: [] };
        const pick = identifyingParts(types, value);
        const isReference =
          fieldsOf(types, value).length < fieldsOf(types, itemType).length || pick.some(([key]) => key === "id");
        if (isReference && pick.length > 0 && pick.every((path) => typeAt(types, itemType, path)))
          return { resource: target.id, valuePath: [], pick };
        continue;
      }
      const last = wordsOf(field.name).at(-1) ?? "";
      const valuePath = ID_WORD.test(last)
        ? keyPath(
            types,
            itemType,
            { name: last, wireNames: [last.replace(/s$/, "")], noun: target.noun, type: value },
            true,
          )
        : identityPath(types, itemType, target.noun, value);
      if (valuePath) return { resource: target.id, valuePath };
    }
    return undefined;
  }

  /** A picker for a route parameter: the list of the resource whose key it is. */
  pickerForKey(param: RouteParam, owner: Draft | undefined, params: RouteParam[]): Relation | undefined {
    const valuePath = owner?.records.keyPaths[owner.keys.indexOf(param)];
    const isUsable =
      owner && valuePath && this.pickable.has(owner) && owner.scope.every((above) => params.includes(above));
    return isUsable ? { resource: owner.id, valuePath } : undefined;
  }

  /** The resource with a page for records of this type, and where such a record holds that page's parameters. */
  homeOf(
    type: ValueType | undefined,
    noun: string | undefined,
    from: Draft,
    params: RouteParam[],
  ): { target: Draft; paths: Map<RouteParam, ValuePath> } | undefined {
    const { types } = this.context;
    const stem = stemOf(type);
    const byName = noun ? (this.byNoun.get(nounKey(noun)) ?? []) : [];
    const alike = (draft: Draft) => {
      const known = new Set(fieldsOf(types, draft.records.type).map(({ name }) => name));
      const own = fieldsOf(types, type);
      return own.filter(({ name }) => known.has(name)).length * 2 > own.length;
    };
    const candidates = this.byStem.get(stem)?.some(hasOwnPage) ? (this.byStem.get(stem) ?? []) : byName.filter(alike);
    const score = (draft: Draft) =>
      Number(endpointFor(draft, "update") !== undefined) * 2 +
      Number(endpointFor(draft, "read")?.result !== undefined) * 4 +
      Number(nounKey(draft.noun) === stem);
    for (const target of this.ranked(candidates.filter(hasOwnPage), from, params).toSorted(
      (a, b) => score(b) - score(a),
    )) {
      const paths = new Map<RouteParam, ValuePath>();
      const isReachable = recordParams(target).every((param, at, all) => {
        const index = target.keys.indexOf(param);
        if (index < 0 && params.includes(param)) return true;
        const isLast = all[at + 1]?.noun !== param.noun;
        const path = index < 0 ? foreignKeyPath(types, type, param, isLast) : target.records.keyPaths[index];
        return path && typeAt(types, type, path) && paths.set(param, path);
      });
      if (isReachable) return { target, paths };
    }
    return undefined;
  }

  resource(id: string): Draft | undefined {
    return this.byId.get(id);
  }
}

const hasOwnPage = (draft: Draft): boolean => draft.keys.length > 0 && endpointFor(draft, "read") !== undefined;
