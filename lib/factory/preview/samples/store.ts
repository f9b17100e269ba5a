import type { SamplePlan, Table } from "../plan";
import { hashOf, own } from "./json";
import { nounOf } from "./text";
import { TITLES } from "./words";

/** Route parameters and their values. */
export type Scope = Record<string, string>;

/** A record holds only what a user wrote. The rest follows from its table and its index, whenever it is read. */
export interface Row {
  table: Table;
  index: number;
  scope: Scope;
  written?: unknown;
  /** When a user made it; absent for a sample. */
  createdAt?: Date;
  deleted?: boolean;
}

const LARGEST_PAGE = 50;
const USUAL_PAGE = 25;

function sampleCount(table: Table, address: string): number {
  if (table.kind !== "collection") return 1;
  if (table.scope.length > 0) return 3 + (hashOf(address) % 4);
  const [, titles, isAll] = TITLES.find(([pattern]) => pattern.test(nounOf(table.singular))) ?? [];
  // Enough for a second page.
  const paged = Math.min(table.listing?.paging?.pageSize ?? USUAL_PAGE, LARGEST_PAGE) + 2 + (hashOf(address) % 3);
  return titles && isAll ? titles.length : paged;
}

export class Store {
  private readonly tables: Map<string, Table>;
  private readonly byType: Map<string, Table[]>;
  private readonly rows = new Map<string, Row[]>();
  /** The records that a user made, by their table and their route parameters. */
  readonly made: { home: string; scope: Scope }[] = [];

  constructor(readonly plan: SamplePlan) {
    this.tables = new Map(plan.tables.map((table) => [table.id, table]));
    const homes = plan.tables.filter(({ id, home, kind }) => id === home && kind === "collection");
    this.byType = Map.groupBy(
      homes.toSorted((a, b) => a.scope.length - b.scope.length),
      ({ type }) => (type.kind === "ref" ? type.name : ""),
    );
  }

  table(id: string | undefined): Table | undefined {
    return id === undefined ? undefined : this.tables.get(id);
  }

  homeOf(table: Table): Table {
    return this.table(table.home) ?? table;
  }

  /** The tables whose records have a named type, the least nested first. */
  tablesOf(typeName: string): Table[] {
    return this.byType.get(typeName) ?? [];
  }

  /** Whether a table stands under a record that a user made, which begins with nothing below it. */
  isUnderNew({ parent }: Table, within: Scope): boolean {
    const above = this.table(parent);
    if (!above) return false;
    const keysIn = (scope: Scope) => Object.values(scope).join("/");
    const wanted = [...above.scope, ...above.keys.map(({ param }) => param)]
      .map((param) => own(within, param))
      .join("/");
    return (
      this.made.some(({ home, scope }) => home === above.home && keysIn(scope) === wanted) ||
      this.isUnderNew(above, within)
    );
  }

  /** All that a table has ever had under `within`, deleted rows too, so that references to the others stay put. */
  rowsOf(table: Table, within: Scope): Row[] {
    const scope = Object.fromEntries(table.scope.map((param) => [param, own(within, param) ?? ""]));
    const address = JSON.stringify([table.id, scope]);
    let rows = this.rows.get(address);
    if (!rows) {
      const first = table.scope.length > 0 ? hashOf(address) % 7 : 0;
      rows = Array.from(
        { length: table.kind === "collection" && this.isUnderNew(table, scope) ? 0 : sampleCount(table, address) },
        (_, place) => ({
          table,
          scope,
          index: first + place,
        }),
      );
      this.rows.set(address, rows);
    }
    return rows;
  }

  add(table: Table, within: Scope, parts: Pick<Row, "written" | "createdAt">): Row {
    const rows = this.rowsOf(table, within);
    const last = rows.at(-1);
    const row = { table, scope: last?.scope ?? within, index: (last?.index ?? -1) + 1, ...parts };
    rows.push(row);
    return row;
  }
}
