import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { Table, Td, Th, Tr } from "@/components/ui/table";
import type { Outline } from "@/lib/factory/schemas";
import { useLoaded } from "./use-loaded";

const ROWS_AT_A_TIME = 100;

const ROLES: Partial<Record<string, string>> = {
  list: "Lists",
  read: "Shows one",
  create: "Creates",
  update: "Edits",
  delete: "Deletes",
  action: "Runs it",
  lookup: "Fills a picker",
};

type Operation = Outline["operations"][number];
type OnShow = ((route: string) => void) | undefined;

function Row({ operation: { method, path, label, hidden, pages }, onShow }: { operation: Operation; onShow: OnShow }) {
  const [page, ...others] = pages;
  const note = "block truncate text-xs text-muted-foreground";
  return (
    <Tr>
      <Td className="h-14" title={`${method} ${path}`}>
        <span className="font-mono text-xs">
          <span className="font-semibold">{method}</span> {path}
        </span>
        <span className={note}>{label}</span>
      </Td>
      <Td title={pages.map(({ title }) => title).join(", ")}>
        {!page && <span className="text-muted-foreground">{hidden ? "Left out" : "No page"}</span>}
        {page &&
          (onShow && !page.route.includes(":") ? (
            <button type="button" className="link max-w-full truncate align-top" onClick={() => onShow(page.route)}>
              {page.title}
            </button>
          ) : (
            page.title
          ))}
        {page && (
          <span className={note}>
            {page.route}
            {others.length > 0 && ` and ${formatCount(others.length, "other page")}`}
          </span>
        )}
      </Td>
      <Td className="text-muted-foreground max-sm:hidden">{page && ROLES[page.role]}</Td>
    </Tr>
  );
}

/** Which page serves each of the document's operations. */
export function OperationsTable({ runId, onShow }: { runId: string; onShow: OnShow }) {
  const { value: outline, error } = useLoaded(() => api.factory.outline({ runId }));
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  if (error) return <ErrorNotice error={error} />;
  if (!outline) return <Skeleton className="h-96 rounded-lg" />;

  const wanted = search.trim().toLowerCase();
  const matches = outline.operations.filter(({ method, path, label, pages }) =>
    [method, path, label, ...pages.map(({ title }) => title)].join(" ").toLowerCase().includes(wanted),
  );
  return (
    <div className="flex flex-col gap-3">
      <Input
        type="search"
        aria-label="Find an operation"
        placeholder={`Find among ${formatCount(outline.operations.length, "operation")}`}
        className="sm:max-w-xs"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {matches.length === 0 ? (
        <p className="text-muted-foreground">No operation or page has that in its name.</p>
      ) : (
        <Table
          label="Operations"
          head={
            <>
              <Th>Operation</Th>
              <Th className="w-2/5">Page</Th>
              <Th className="w-32 max-sm:hidden">Use</Th>
            </>
          }
        >
          {matches.slice(0, limit).map((operation) => (
            <Row key={`${operation.method} ${operation.path}`} operation={operation} onShow={onShow} />
          ))}
        </Table>
      )}
      {matches.length > limit && (
        <Button className="self-center" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          Show more of the {matches.length.toLocaleString("en")}
        </Button>
      )}
    </div>
  );
}
