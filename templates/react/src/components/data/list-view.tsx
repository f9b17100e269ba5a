import { clsx } from "clsx";
import { ListFilter, Plus, SearchX } from "lucide-react";
import { type ListState, sortKey } from "../../lib/use-list";
import { isBlank } from "../../lib/values";
import { Button, ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { EmptyState, ErrorState } from "../ui/states";
import { type Column, columnsOf, type RowsProps } from "./column";
import { CardGrid, List } from "./list";
import { Pagination } from "./pagination";
import { type ColumnSort, Table } from "./table";
import { type ListLayout, useListLayout } from "./use-list-layout";

const GUESSED_COLUMNS = 6;

interface ListViewProps<Row> extends Partial<Omit<RowsProps<Row>, "rows">> {
  list: ListState<Row>;
  layout: ListLayout;
  /** The page that adds a record, offered when there is none. */
  create?: string;
}

function sortOf<Row>(list: ListState<Row>, { sort: name }: Column<Row>): ColumnSort | undefined {
  if (name === undefined) return undefined;
  const choices = list.sortsLocally
    ? [
        { key: name, descending: false },
        { key: `-${name}`, descending: true },
      ]
    : list.sortOptions
        .filter((option) => option.column === name)
        .map((option) => ({ ...option, key: sortKey(option) }));
  if (choices.length === 0) return undefined;
  const index = choices.findIndex((choice) => choice.key === list.sort);
  const chosen = choices[index];
  return {
    order: chosen && (chosen.descending ? "descending" : "ascending"),
    toggle: () => list.setSort(choices[index + 1]?.key ?? ""),
  };
}

function Nothing<Row>({ list, create }: Pick<ListViewProps<Row>, "list" | "create">) {
  if (list.query.error) return <ErrorState error={list.query.error} retry={list.query.refetch} />;
  if (list.isWaiting) {
    return (
      <EmptyState icon={ListFilter} title="Choose what to show" description="Fill in the required filters above." />
    );
  }
  if (list.search || list.page > 1 || !isBlank(list.filters)) {
    return (
      <EmptyState icon={SearchX} title={list.page > 1 ? "There are no more" : "Nothing matches"}>
        <Button onClick={list.page > 1 ? list.previousPage : list.reset}>
          {list.page > 1 ? "Previous page" : "Clear search and filters"}
        </Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState title="Nothing here yet" description="Records appear here once they are added.">
      {create ? (
        <ButtonLink to={create} icon={Plus} label="Add the first" />
      ) : (
        <Button onClick={() => list.query.refetch()}>Check again</Button>
      )}
    </EmptyState>
  );
}

/** A list's rows and paging, with its loading, empty and error states. */
export function ListView<Row>({ list, layout: preferred, create, columns, link, menu }: ListViewProps<Row>) {
  const layout = useListLayout(preferred);
  const rows = list.result?.rows;
  if (list.query.error || list.isWaiting || rows?.length === 0) {
    return (
      <Card>
        <Nothing list={list} create={create} />
      </Card>
    );
  }
  const props = { rows, link, menu, columns: columns ?? columnsOf(rows ?? [], GUESSED_COLUMNS) };
  const isStale = list.query.isPlaceholderData;
  return (
    <>
      <div aria-busy={!rows || isStale} className={clsx("transition-opacity duration-normal", isStale && "opacity-60")}>
        {layout === "cards" || (layout === "list" && preferred !== "list") ? (
          <CardGrid {...props} stacked={layout === "list"} />
        ) : (
          <Card className="overflow-hidden">
            {layout === "table" ? <Table {...props} sortOf={(column) => sortOf(list, column)} /> : <List {...props} />}
          </Card>
        )}
      </div>
      <Pagination list={list} />
    </>
  );
}
