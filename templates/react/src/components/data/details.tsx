import { clsx } from "clsx";
import { isValidElement } from "react";
import type { RecordQuery } from "../../lib/use-record";
import { humanize, isBlank, isRecord, pick, textOf } from "../../lib/values";
import { Accordion } from "../ui/accordion";
import { Card } from "../ui/card";
import { ErrorState, Skeleton } from "../ui/states";
import { Cell, type Column } from "./column";
import { Data, isNested } from "./data";
import { guessFormat } from "./value";

const SHORT_TEXT = 25;
const LONG_TEXT = 120;
const FOLDED_FROM = 6;

function Field<Item>({ record, field }: { record: Item | undefined; field: Column<Item> }) {
  const value = record === undefined ? undefined : field.value(record);
  const isData = !isValidElement(value) && !field.link && field.format !== "tags" && isNested(value);
  const isWide =
    isData ||
    (typeof value === "string" && !isBlank(value) && (field.format === "longText" || value.length > LONG_TEXT));
  return (
    <div
      className={clsx(
        "min-w-0",
        isWide ? "col-span-full" : textOf(value).length > SHORT_TEXT && "max-sm:col-span-full",
      )}
    >
      <dt className="mb-1 text-caption font-medium text-muted-foreground">{field.label}</dt>
      <dd className="wrap-anywhere">
        {record === undefined ? (
          <Skeleton className="my-1 w-2/3" />
        ) : isData ? (
          <Data value={value} folded={isRecord(value) && Object.keys(value).length >= FOLDED_FROM} />
        ) : (
          <Cell row={record} column={field} full />
        )}
      </dd>
    </div>
  );
}

/** Without `fields`, shows whatever the record has. */
export function Fields<Item>({ record, fields }: { record: Item | undefined; fields?: Column<Item>[] }) {
  const found: Column<Item>[] = isRecord(record)
    ? Object.keys(record).map((key) => ({
        label: humanize(key),
        value: (item) => pick(item, key),
        format: guessFormat(record[key], key),
      }))
    : [{ label: "Value", value: (item) => item, format: "longText" }];
  if (!fields && record !== undefined && isBlank(record))
    return <p className="p-4 text-muted-foreground">There is nothing to show.</p>;
  return (
    <dl className="grid grid-cols-2 gap-x-6 gap-y-5 p-4 xl:grid-cols-3">
      {(fields ?? found).map((field, index) => (
        <Field key={index} record={record} field={field} />
      ))}
    </dl>
  );
}

interface DetailsProps<Item> {
  record: RecordQuery<Item>;
  fields?: Column<Item>[];
  /** Fields that start folded away. */
  more?: Column<Item>[];
}

export function Details<Item>({ record, fields, more }: DetailsProps<Item>) {
  return (
    <>
      <Card aria-busy={record.isPending}>
        {record.error ? (
          <ErrorState error={record.error} retry={record.refetch} />
        ) : (
          <Fields record={record.data} fields={fields} />
        )}
      </Card>
      {more && !record.error && (
        <Accordion title="More details">
          <Fields record={record.data} fields={more} />
        </Accordion>
      )}
    </>
  );
}
