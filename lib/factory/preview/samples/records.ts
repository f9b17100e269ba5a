import { fieldsOf, isScalar, resolveType } from "../../model/resolve";
import type { Field, ValuePath, ValueType } from "../../model/values";
import { cached, humanise, squash } from "../../model/words";
import type { Table } from "../plan";
import { hashOf, isShapeless, isTree, own, textsIn, valueAt } from "./json";
import { coerce, inventScalar } from "./scalars";
import type { Row, Scope, Store } from "./store";
import { nounOf, phraseOf, pictureOf, type Subject } from "./text";

type Slot = Pick<Field, "name" | "type"> & Partial<Field>;

/** Where a value stands. */
interface Place {
  row: Row;
  subject: Subject;
  path: ValuePath;
  /** How many more objects may open below it. */
  room: number;
  /** Reads this path alone, which is far cheaper than the whole record. */
  only?: ValuePath;
}

interface Link {
  table: Table;
  valuePath: ValuePath;
}

const ROOM = 4;

/** Gives the first few records several dependants each, and most of the others one. */
const skewed = (turn: number) => Math.floor(((turn * 11) % 32) ** 1.5 / 7);

const TEXT: ValueType = { kind: "string" };

/** `owner`, `ownerId` and `owner_ids` are one reference. */
const stemOf = cached((name) => nounOf(phraseOf(name).replace(/ (s?id|uuid|key)s?$/, "")));
const isSamePath = (a: ValuePath, b: ValuePath) => a.length === b.length && a.every((key, at) => key === b[at]);

/** Gives a row the shape of any type that asks for it: a list's summary, a detail, or a mention in another record. */
export class Records {
  private readonly types;

  constructor(private readonly store: Store) {
    this.types = store.plan.types;
  }

  render(row: Row, type: ValueType = row.table.type, room = ROOM, only?: ValuePath): unknown {
    const subject = { noun: nounOf(row.table.singular), index: row.index };
    const isVague = isShapeless(this.types, type) || (!row.table.isDescribed && isScalar(type));
    const described = isVague ? row.table.type : type;
    return this.value({ name: "name", type: described }, row.written, { row, subject, path: [], room, only });
  }

  read(row: Row, path: ValuePath, room = ROOM): unknown {
    return valueAt(this.render(row, row.table.type, room, path), path);
  }

  /** The route parameters of a row's own pages. */
  scopeOf(row: Row): Scope {
    const keys = row.table.keys.map(({ param, path }) => [param, String(this.read(row, path))]);
    return { ...row.scope, ...Object.fromEntries(keys) };
  }

  /** The field by which a table's records refer to one record of another. */
  referenceTo(target: Table, from: Table): Field | undefined {
    const row = { table: from, index: 0, scope: {} };
    return fieldsOf(this.types, from.type).find(
      (field) => field.type.kind !== "array" && this.linkOf(field, row, [field.name])?.table === target,
    );
  }

  refersTo(row: Row, field: Field, target: Row): boolean {
    const link = this.linkOf(field, row, [field.name]);
    return (
      link !== undefined && this.targetsOf(link, field, this.writtenFor(field, row.written, row), row)[0] === target
    );
  }

  private linkOf({ name, type, relation }: Slot, row: Row, path: ValuePath): Link | undefined {
    const { table } = row;
    const item = type.kind === "array" ? type.items : type;
    const isKey = table.keys.some((key) => key.path[0] === path[0]);
    if (path.length === 0 || (isKey && table.keys.length === 1 && isScalar(item))) return undefined;
    // A key cannot come from the records below, whose address has that key in it.
    const known = new Set([...table.scope, ...(isKey ? [] : table.keys.map(({ param }) => param))]);
    const isInReach = (target: Table) =>
      target.kind === "collection" && target.scope.every((param) => known.has(param));
    const stated = own(table.relations, name) ?? relation;
    const named = this.store.table(stated?.resource);
    const candidates = [
      ...(named ? [this.store.homeOf(named)] : []),
      ...(item.kind === "ref" ? this.store.tablesOf(item.name) : []),
    ];
    const target = candidates.find(isInReach);
    const keyPath = target?.keys.at(-1)?.path ?? target?.titlePath ?? [];
    return target && { table: target, valuePath: stated?.valuePath.length ? stated.valuePath : keyPath };
  }

  private writtenFor(field: Slot, written: unknown, row: Row): unknown {
    if (!isTree(written)) return undefined;
    if (Object.hasOwn(written, field.name)) return written[field.name];
    const isLink = this.linkOf(field, row, [field.name]) !== undefined;
    const isMeant = (name: string) =>
      isLink ? stemOf(name) === stemOf(field.name) : squash(name) === squash(field.name);
    return Object.entries(written).find(([name]) => isMeant(name))?.[1];
  }

  /** The rows that a field refers to; where the user wrote something that names none, that value instead. */
  private targetsOf({ table, valuePath }: Link, field: Slot, written: unknown, row: Row): unknown[] {
    const isBelow = table.scope.some((param) => !Object.hasOwn(row.scope, param));
    const rows = this.store.rowsOf(table, isBelow ? this.scopeOf(row) : row.scope);
    if (written !== undefined) {
      const paths = [valuePath, ...(table.titlePath ? [table.titlePath] : [])];
      const named = (given: unknown, path: ValuePath) => {
        const wanted = String(isTree(given) ? valueAt(given, path) : given);
        return rows.find((each) => String(this.read(each, path, 2)) === wanted);
      };
      return [written ?? []].flat().map((given) => paths.map((path) => named(given, path)).find(Boolean) ?? given);
    }
    const samples = rows.filter(({ createdAt }) => !createdAt);
    const turn = hashOf(row.table.id, stemOf(field.name)) + row.index;
    const isKey = row.table.keys.some(({ path }) => path[0] === field.name);
    const pick = (offset: number) => samples[((isKey ? turn : skewed(turn)) + offset) % samples.length];
    if (field.type.kind !== "array") {
      const isAbove = table.keys.length > 0 && table.keys.every(({ param }) => Object.hasOwn(row.scope, param));
      const above =
        isAbove &&
        rows.find((each) => Object.entries(this.scopeOf(each)).every(([param, value]) => row.scope[param] === value));
      if (above) return [above];
      return row.createdAt || (table === row.table && pick(0) === row) ? [] : [pick(0)];
    }
    const back = table === row.table || isBelow ? undefined : this.referenceTo(row.table, table);
    const members = back ? rows.filter((each) => this.refersTo(each, back, row)) : isBelow ? rows : undefined;
    return members ?? (row.createdAt ? [] : [pick(0), pick(1)].slice(0, 1 + (row.index % 2)));
  }

  private linked(link: Link, field: Slot, written: unknown, { row, room, only }: Place): unknown {
    const item = field.type.kind === "array" ? field.type.items : field.type;
    const isBare = isScalar(resolveType(this.types, item));
    if (room <= 0) return undefined;
    const values = this.targetsOf(link, field, written, row).flatMap((target) => {
      if (!isTree(target) || target.table !== link.table) return [target];
      const found = target as unknown as Row;
      if (found.deleted) return [];
      // A record that is only mentioned mentions no more than the plain values of the next.
      const inner = field.type.kind === "array" ? only?.slice(1) : only;
      return [
        isBare
          ? coerce(item, this.read(found, link.valuePath, Math.max(room - 1, link.valuePath.length)))
          : this.render(found, item, room > 2 ? 2 : 1, inner),
      ];
    });
    return field.type.kind === "array" ? values : (values[0] ?? null);
  }

  private object(fields: Field[], written: unknown, place: Place): unknown {
    const { row, path, room, only } = place;
    const isChoice = fields.length <= 3 && ["value", "label"].every((part) => fields.some(({ name }) => name === part));
    const [first, ...rest] = only ?? [];
    const entries = fields
      .filter(
        ({ name, writeOnly, widget }) =>
          !writeOnly && widget !== "password" && (first === undefined || isChoice || name === first),
      )
      .map((field) => {
        const given =
          isChoice && field.name === "value" && !isTree(written) ? written : this.writtenFor(field, written, row);
        return [
          field.name,
          this.value(field, given, { ...place, path: [...path, field.name], room: room - 1, only: only && rest }),
        ];
      });
    const result = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    return isChoice && result.value != null ? { ...result, label: humanise(String(result.value)) } : result;
  }

  private scalar(field: Slot, type: ValueType, { row, subject, path }: Place): unknown {
    const { table, scope, createdAt } = row;
    const name = phraseOf(field.name);
    const isKey = table.keys.some((key) => isSamePath(key.path, path));
    const above =
      path.length === 1 &&
      !isKey &&
      Object.keys(scope).find((param) => squash(param) === squash(field.name) && name !== "id");
    if (above) return coerce(type, scope[above]);
    if (createdAt && !isKey && name !== "id") {
      if (type.kind === "string" && /creat|updat|modif/.test(name) && !/ by\b/.test(name))
        return createdAt.toISOString();
      if (/^display( name)?$/.test(name))
        return textsIn(valueAt(row.written, ["name"]))[0] ?? inventScalar(type, { ...subject, name });
      if (field.default !== undefined || !(field.readOnly && field.required)) return field.default;
      if (type.kind === "number") return 0;
    }
    if (type.kind === "string" && table.pictures.includes(field.name)) return pictureOf({ ...subject, name });
    const offered = type.kind === "string" && path.length === 1 && !isKey ? own(table.choices, field.name) : undefined;
    // A summary and a detail may give different examples of one field.
    const listed =
      path.length === 1 ? fieldsOf(this.types, table.type).find((each) => each.name === field.name) : undefined;
    const { example } = listed ?? field;
    return inventScalar(offered ?? type, { ...subject, name, example, isKey });
  }

  private value(field: Slot, written: unknown, place: Place): unknown {
    const { row, subject, path, room } = place;
    const link = this.linkOf(field, row, path);
    if (link) return this.linked(link, field, written, place);
    if (written === null) return null;
    const type = resolveType(this.types, field.type);
    if (isScalar(type)) return written === undefined ? this.scalar(field, type, place) : coerce(type, written);
    if (type.kind === "object" && (written !== undefined || room > 0)) {
      if (row.createdAt && written === undefined && path.length > 0 && !field.required) return undefined;
      const isPart = path.length === 0 || /^(attributes|data|fields|properties|spec|metadata)$/.test(field.name);
      const noun = isPart ? subject.noun : nounOf(field.name);
      return this.object(type.fields, written, { ...place, subject: { ...subject, noun } });
    }
    if (type.kind === "union" && room > 0 && (written === undefined || path.length === 0)) {
      const tag = valueAt(written, [type.discriminator ?? ""]);
      const variants = type.variants.some((each) => isScalar(each.type)) ? type.variants.slice(0, 1) : type.variants;
      const variant =
        variants.find((each) => tag !== undefined && each.tag === tag) ?? variants[subject.index % variants.length];
      const value = this.value({ ...field, type: variant?.type ?? TEXT }, written, place);
      return isTree(value) && type.discriminator && variant?.tag !== undefined
        ? { ...value, [type.discriminator]: variant.tag }
        : value;
    }
    if (written !== undefined) return type.kind === "array" ? [written].flat() : coerce(type, written);
    if (type.kind !== "array") return type.kind === "map" ? {} : undefined;
    if (row.createdAt || room <= 0) return [];
    const length = Math.min(
      Math.max(type.minItems ?? 0, path.length === 0 ? 3 : 1 + (subject.index % 2)),
      type.maxItems ?? 10,
      10,
    );
    const items = Array.from({ length }, (_, at) => {
      const inner = { ...place, subject: { ...subject, index: subject.index + at }, only: place.only?.slice(1) };
      const name = row.table.pictures.includes(field.name) ? field.name : nounOf(field.name.replace(/list$/i, ""));
      return this.value({ name, type: type.items }, undefined, { ...inner, path: [...path, "*"] });
    });
    return [...new Set(items)].filter((item) => item !== undefined);
  }
}
