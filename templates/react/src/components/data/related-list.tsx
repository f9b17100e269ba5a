import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { Given } from "../../lib/client";
import { type Collection, listQuery } from "../../lib/collection";
import { formatNumber } from "../../lib/format";
import { ButtonLink } from "../ui/button";
import { ErrorState } from "../ui/states";
import { columnsOf, type RowsProps } from "./column";
import { List } from "./list";
import { Table } from "./table";
import { useListLayout } from "./use-list-layout";

const SHOWN_ROWS = 5;
const GUESSED_COLUMNS = 4;

interface RelatedListProps<Input, Row> extends Partial<Pick<RowsProps<Row>, "columns" | "link">> {
  source: Collection<Input, Row>;
  given?: Given<Input>;
  /** The page that lists them all. */
  all: string | undefined;
  create?: string;
}

/** The first rows of a list that belongs to the record on the page. */
export function RelatedList<Input, Row>({ source, given, all, create, columns, link }: RelatedListProps<Input, Row>) {
  const query = useQuery(listQuery(source, given));
  const Rows = useListLayout("table") === "table" ? Table : List;
  if (query.error) return <ErrorState error={query.error} retry={query.refetch} />;
  const rows = query.data?.rows.slice(0, SHOWN_ROWS);
  const total = query.data?.total;
  return (
    <div className="divide-y" aria-busy={!rows}>
      {rows?.length !== 0 && (
        <Rows rows={rows} columns={columns ?? columnsOf(rows ?? [], GUESSED_COLUMNS)} link={link} />
      )}
      <div className="flex items-center gap-2 px-4 py-3">
        <p className="flex-1 text-muted-foreground">
          {rows?.length === 0 ? "None yet" : rows && total !== undefined && `${rows.length} of ${formatNumber(total)}`}
        </p>
        <ButtonLink to={create} icon={Plus} label="Add" />
        <ButtonLink to={all} label="View all" />
      </div>
    </div>
  );
}
