import { isValidElement, type ReactNode } from "react";
import { Link } from "react-router";
import { humanize, isBlank, isRecord, isScalar, type Option, pick } from "../../lib/values";
import { type Format, guessFormat, Value } from "./value";

export interface Column<Row> {
  label: string;
  /** A plain value, or an element of your own. */
  value: (row: Row) => unknown;
  format?: Format;
  /** Words for coded values. */
  options?: Option[];
  link?: (row: Row) => string | undefined;
  /** The field that its heading sorts by. */
  sort?: string;
}

/** What a table, a grid of cards and a list all take. */
export interface RowsProps<Row> {
  /** Undefined while loading. */
  rows: readonly Row[] | undefined;
  /** The first one names the row. */
  columns: Column<Row>[];
  link?: (row: Row) => string | undefined;
  /** The items of a row's menu. */
  menu?: (row: Row) => ReactNode;
}

export function isNumeric({ format }: { format?: Format }): boolean {
  return format === "number" || format === "money" || format === "bytes" || format === "count";
}

export function Cell<Row>({ row, column, full }: { row: Row; column: Column<Row>; full?: boolean }) {
  const value = column.value(row);
  const to = isBlank(value) ? undefined : column.link?.(row);
  const content = isValidElement(value) ? (
    value
  ) : (
    <Value value={value} format={column.format} options={column.options} full={full} plain={!!to} />
  );
  return to ? (
    <Link to={to} className="link relative">
      {content}
    </Link>
  ) : (
    content
  );
}

/** The first cell of a row. Its link stretches over the whole row. */
export function TitleCell<Row>({ row, columns: [column], link }: { row: Row } & Omit<RowsProps<Row>, "rows">) {
  const to = link?.(row);
  if (!column) return null;
  if (!to) return <Cell row={row} column={column} />;
  const value = column.value(row);
  return (
    <Link
      to={to}
      className="outline-none after:absolute after:inset-0 after:rounded-card after:outline-ring focus-visible:after:outline-2 focus-visible:after:-outline-offset-2"
    >
      {isValidElement(value) ? (
        value
      ) : (
        <Value value={isBlank(value) ? "Untitled" : value} format={column.format} options={column.options} plain />
      )}
    </Link>
  );
}

/** Columns for rows that the API's document does not describe. */
export function columnsOf<Row>(rows: readonly Row[], limit: number): Column<Row>[] {
  const records = rows.slice(0, 20).filter(isRecord) as Record<string, unknown>[];
  const keys = [...new Set(records.flatMap(Object.keys))].filter((key) =>
    records.some((record) => isScalar(record[key])),
  );
  if (keys.length === 0) return [{ label: "Value", value: (row) => row }];
  const isTitle = (key: string) => Number(/^(display_?)?(name|title|label|username)$/i.test(key));
  return keys
    .toSorted((a, b) => isTitle(b) - isTitle(a))
    .slice(0, limit)
    .map((key) => ({
      label: humanize(key),
      value: (row) => pick(row, key),
      format: guessFormat(records.find((record) => record[key] != null)?.[key], key),
      sort: key,
    }));
}
