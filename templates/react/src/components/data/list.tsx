import { clsx } from "clsx";
import { isBlank } from "../../lib/values";
import { Card } from "../ui/card";
import { Menu } from "../ui/menu";
import { Skeleton } from "../ui/states";
import { Cell, type RowsProps, TitleCell } from "./column";

/** A row as its title over its other values. */
function Summary<Row>({ row, columns, link, menu }: { row: Row } & Omit<RowsProps<Row>, "rows">) {
  const others = columns.slice(1).filter((column) => !isBlank(column.value(row)));
  return (
    <>
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1 truncate font-medium">
          <TitleCell row={row} columns={columns} link={link} />
        </div>
        {menu && (
          <div className="relative -my-2 -mr-2">
            <Menu>{menu(row)}</Menu>
          </div>
        )}
      </div>
      {others.length > 0 && (
        <dl className="mt-2 grid grid-cols-[fit-content(45%)_minmax(0,1fr)] gap-x-4 gap-y-1">
          {others.map((column, index) => (
            <div key={index} className="contents">
              <dt className="truncate text-muted-foreground">{column.label}</dt>
              <dd className="truncate text-right">
                <Cell row={row} column={column} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function itemsOf<Row>({ rows, ...props }: RowsProps<Row>) {
  return (
    rows?.map((row, index) => <Summary key={index} row={row} {...props} />) ??
    [0, 1, 2].map((key) => (
      <div key={key} className="grid gap-3 py-1">
        <Skeleton className="w-1/2" />
        {props.columns.slice(1, 4).map((_, index) => (
          <Skeleton key={index} />
        ))}
      </div>
    ))
  );
}

export function List<Row>(props: RowsProps<Row>) {
  return (
    <ul className="divide-y">
      {itemsOf(props).map((item) => (
        <li key={item.key} className={clsx("relative p-4 transition-colors", props.link && "hover:bg-muted/60")}>
          {item}
        </li>
      ))}
    </ul>
  );
}

export function CardGrid<Row>({ stacked, ...props }: RowsProps<Row> & { stacked?: boolean }) {
  return (
    <ul className={clsx("grid", stacked ? "grid-cols-1 gap-2" : "grid-cols-cards gap-gutter")}>
      {itemsOf(props).map((item) => (
        <li key={item.key} className="grid">
          <Card className={clsx("relative p-4 transition-colors", props.link && "hover:border-input")}>{item}</Card>
        </li>
      ))}
    </ul>
  );
}
