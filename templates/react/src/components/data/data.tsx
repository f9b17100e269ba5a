import { type ReactNode, useState } from "react";
import { humanize, isBlank, isRecord, isScalar, textOf } from "../../lib/values";
import { Button } from "../ui/button";
import { guessFormat, Value } from "./value";

const FIRST_ITEMS = 20;

export function isNested(value: unknown): boolean {
  return !isBlank(value) && (isRecord(value) || (Array.isArray(value) && !value.every(isScalar)));
}

/** Opens on demand, however deep the data goes. */
function Fold({ summary, children }: { summary: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="truncate rounded-sm marker:text-muted-foreground">{summary}</summary>
      {open && <div className="my-2 ml-1 border-l pl-3">{children}</div>}
    </details>
  );
}

function Items({ items }: { items: unknown[] }) {
  const [limit, setLimit] = useState(FIRST_ITEMS);
  return (
    <div className="grid grid-cols-1 gap-1">
      {items.slice(0, limit).map((item, index) => (
        <Data key={index} value={item} folded />
      ))}
      {items.length > limit && (
        <Button
          className="justify-self-start"
          onClick={() => setLimit(items.length)}
        >{`Show all ${items.length}`}</Button>
      )}
    </div>
  );
}

/** Data of any shape, as labelled values rather than as JSON. */
export function Data({ value, name, folded }: { value: unknown; name?: string; folded?: boolean }) {
  if (!isNested(value)) return <Value value={value} format={guessFormat(value, name)} full />;
  if (Array.isArray(value)) return <Items items={value} />;
  const pairs = (
    <dl className="grid grid-cols-1 gap-x-4 gap-y-1 sm:grid-cols-[fit-content(40%)_minmax(0,1fr)]">
      {Object.entries(value as object).map(([key, item]) => (
        <div key={key} className="sm:contents">
          <dt className="text-muted-foreground">{humanize(key)}</dt>
          <dd>
            <Data value={item} name={key} folded />
          </dd>
        </div>
      ))}
    </dl>
  );
  return folded ? <Fold summary={textOf(value) || "Details"}>{pairs}</Fold> : pairs;
}
