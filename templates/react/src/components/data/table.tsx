import { clsx } from "clsx";
import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { isScalar } from "../../lib/values";
import { Menu } from "../ui/menu";
import { Skeleton } from "../ui/states";
import { Cell, type Column, isNumeric, type RowsProps, TitleCell } from "./column";

export interface ColumnSort {
  order?: "ascending" | "descending";
  toggle: () => void;
}

interface TableProps<Row> extends RowsProps<Row> {
  sortOf?: (column: Column<Row>) => ColumnSort | undefined;
}

const SKELETON_ROWS = [0, 1, 2, 3, 4];
const SHORT_TEXT = 16;
const SORT_ICONS = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

function Heading({ label, numeric, sort }: { label: string; numeric: boolean; sort?: ColumnSort }) {
  const Icon = SORT_ICONS[sort?.order ?? "none"];
  return (
    <th
      scope="col"
      aria-sort={sort?.order}
      className={clsx("h-control px-4 font-medium", numeric ? "text-right" : "text-left")}
    >
      {sort ? (
        <button
          type="button"
          onClick={sort.toggle}
          className={clsx(
            "inline-flex items-center gap-1 rounded-sm py-1 hover:text-foreground",
            sort.order && "text-foreground",
          )}
        >
          {label}
          <Icon className="size-[12px]" />
        </button>
      ) : (
        label
      )}
    </th>
  );
}

interface ClippedProps<Row> {
  row: Row;
  column: Column<Row>;
  isFirst: boolean;
  children: ReactNode;
}

/** Long text gives way when the table is short of room; dates, numbers and badges keep their width. */
function Clipped<Row>({ row, column, isFirst, children }: ClippedProps<Row>) {
  if (!["text", "longText", "code", "url", "email", "tags", "nested"].includes(column.format ?? "text"))
    return children;
  const [value] = [column.value(row)].flat();
  const isShort = isScalar(value) && String(value).length <= SHORT_TEXT;
  return (
    <div
      className={clsx(
        "grid",
        isFirst ? "max-w-[22rem] min-w-[7rem]" : "max-w-[18rem] min-w-[3rem]",
        isShort && "xl:min-w-max",
      )}
    >
      <div className="truncate">{children}</div>
    </div>
  );
}

export function Table<Row>({ rows, columns, link, menu, sortOf }: TableProps<Row>) {
  return (
    <div className="relative overflow-x-auto rounded-card -outline-offset-2">
      <table className="w-full whitespace-nowrap">
        <thead className="text-caption text-muted-foreground">
          <tr>
            {columns.map((column, index) => (
              <Heading
                key={index}
                label={column.label}
                numeric={index > 0 && isNumeric(column)}
                sort={sortOf?.(column)}
              />
            ))}
            {menu && (
              <th scope="col" className="w-0">
                <span className="sr-only">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows?.map((row, rowIndex) => (
            <tr
              key={rowIndex}
              className={clsx("relative h-row border-t transition-colors", link && "hover:bg-muted/60")}
            >
              {columns.map((column, index) => (
                <td
                  key={index}
                  className={clsx("px-4", index === 0 ? "font-medium" : isNumeric(column) && "text-right")}
                >
                  <Clipped row={row} column={column} isFirst={index === 0}>
                    {index === 0 ? (
                      <TitleCell row={row} columns={columns} link={link} />
                    ) : (
                      <Cell row={row} column={column} />
                    )}
                  </Clipped>
                </td>
              ))}
              {menu && (
                <td className="relative pr-2">
                  <Menu>{menu(row)}</Menu>
                </td>
              )}
            </tr>
          )) ??
            SKELETON_ROWS.map((key) => (
              <tr key={key} className="h-row border-t">
                {columns.map((_, index) => (
                  <td key={index} colSpan={menu && index === columns.length - 1 ? 2 : 1} className="px-4">
                    <Skeleton className="w-2/3" />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
