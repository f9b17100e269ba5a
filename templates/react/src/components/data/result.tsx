import { CircleCheck } from "lucide-react";
import { useEffect, useRef } from "react";
import { useParentPath } from "../../lib/routing";
import { isBlank, isRecord } from "../../lib/values";
import { ButtonLink } from "../ui/button";
import { Card } from "../ui/card";
import { EmptyState } from "../ui/states";
import { columnsOf } from "./column";
import { Fields } from "./details";
import { List } from "./list";
import { Table } from "./table";
import { useListLayout } from "./use-list-layout";

const MOST_COLUMNS = 6;

function Content({ value }: { value: unknown }) {
  const Rows = useListLayout("table") === "table" ? Table : List;
  if (typeof value === "string")
    return <pre className="p-4 text-caption wrap-anywhere whitespace-pre-wrap">{value}</pre>;
  if (Array.isArray(value)) {
    const columns = columnsOf(value, MOST_COLUMNS + 1);
    // A table serves only when it hides nothing.
    const isFlat = value.every(
      (row) => isRecord(row) && Object.keys(row).length <= Math.min(columns.length, MOST_COLUMNS),
    );
    if (isFlat) return <Rows rows={value} columns={columns} />;
    return <Fields record={value} fields={[{ label: `${value.length} found`, value: (items) => items }]} />;
  }
  return <Fields record={value} />;
}

/** What an action answered. */
export function Result({ value, isRead }: { value: unknown; isRead: boolean }) {
  const parentPath = useParentPath();
  const section = useRef<HTMLElement>(null);
  useEffect(() => void section.current?.firstElementChild?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section ref={section} aria-label="Result" className="mt-2 grid animate-fade-in grid-cols-1 gap-3">
      <h2 className="scroll-mb-[12rem] text-heading font-semibold">Result</h2>
      <Card className="overflow-hidden">
        {isBlank(value) ? (
          <EmptyState icon={isRead ? undefined : CircleCheck} title={isRead ? "Nothing came back" : "Done"}>
            <ButtonLink to={parentPath} label="Go back" />
          </EmptyState>
        ) : (
          <Content value={value} />
        )}
      </Card>
    </section>
  );
}
