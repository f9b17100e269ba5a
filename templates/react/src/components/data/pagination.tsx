import { ChevronLeft, ChevronRight } from "lucide-react";
import { formatNumber } from "../../lib/format";
import type { ListState } from "../../lib/use-list";
import { Button } from "../ui/button";

export function Pagination<Row>({ list }: { list: ListState<Row> }) {
  if (!list.result) return null;
  const { rows, offset, total, hasMore } = list.result;
  const isPaged = hasMore || list.page > 1;
  const range = `${formatNumber(offset + 1)}–${formatNumber(offset + rows.length)}`;
  const count = rows.length === 1 ? "1 record" : `${formatNumber(rows.length)} records`;
  return (
    <nav aria-label="Pages" className="flex items-center gap-2">
      <p role="status" className="flex-1 text-muted-foreground tabular-nums">
        {!isPaged ? count : total === undefined ? range : `${range} of ${formatNumber(total)}`}
      </p>
      {isPaged && (
        <>
          <Button
            icon={ChevronLeft}
            aria-label="Previous page"
            disabled={list.page === 1}
            onClick={list.previousPage}
          />
          <Button
            icon={ChevronRight}
            aria-label="Next page"
            disabled={!hasMore}
            onClick={() => list.query.isPlaceholderData || list.nextPage()}
          />
        </>
      )}
    </nav>
  );
}
