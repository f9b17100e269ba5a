import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isRecord } from "../../lib/values";
import { Button } from "../ui/button";
import { FieldGrid } from "./field";
import { checkCount, type CountRules } from "./rules";
import { type FieldProps, Group, Scope, usePlace } from "./scope";
import { Section, useSection } from "./section";

interface Row {
  id: number;
  group: Group;
  initial?: unknown;
  /** In a map. */
  key: string;
}

let nextId = 0;
const newRow = (key = "", initial?: unknown): Row => ({ id: nextId++, group: new Group(), key, initial });

interface RowsOptions {
  start: () => Row[];
  toValue: (rows: Row[]) => unknown;
  problem: (rows: Row[]) => string | undefined;
  /** The row that a key in a server's error names. */
  find: (rows: Row[], key: string) => Row | undefined;
}

function useRows(props: FieldProps, { start, toValue, problem, find }: RowsOptions) {
  const { initial, required } = usePlace(props);
  const [startRows] = useState(start);
  const [rows, setRows] = useState(startRows);
  const section = useSection(props, {
    read: () => (rows.length > 0 || required || initial != null ? toValue(rows) : undefined),
    changed: () => rows !== startRows || rows.some((row) => row.group.changed()),
    validate: () => rows.map((row) => row.group.validate()).every(Boolean),
    reject: ({ path: [key = "", ...path], message }) => find(rows, key)?.group.reject({ path, message }) ?? false,
    problem: () => (rows.length > 0 || required ? problem(rows) : undefined),
  });
  const add = (
    <Button icon={Plus} aria-label={`Add to ${section.label}`} onClick={() => setRows([...rows, newRow()])}>
      Add
    </Button>
  );
  return { rows, setRows, section: { ...section, action: add } };
}

function RowFrame({
  row,
  label,
  onRemove,
  before,
  children,
}: {
  row: Row;
  label: string;
  onRemove: () => void;
  before?: ReactNode;
  children: ReactNode;
}) {
  return (
    <div role="group" aria-label={label} className="flex animate-fade-in items-start gap-2 border-l-2 pl-4">
      {before}
      <Scope group={row.group} initial={row.initial} label={label}>
        <FieldGrid className="flex-1">{children}</FieldGrid>
      </Scope>
      <Button variant="ghost" icon={X} aria-label={`Remove ${label}`} onClick={onRemove} />
    </div>
  );
}

/** A list. Its child, a field with no name, is repeated for each item. */
export function ListField({ children, ...props }: FieldProps & CountRules & { children: ReactNode }) {
  const { initial, required, mayOpen } = usePlace(props);
  const { rows, setRows, section } = useRows(props, {
    start: () =>
      Array.isArray(initial) ? initial.map((item) => newRow("", item)) : required && mayOpen ? [newRow()] : [],
    toValue: (items) => items.map((row) => row.group.read() ?? null),
    problem: (items) => checkCount(items.length, props),
    find: (items, key) => items[Number(key || Number.NaN)],
  });
  return (
    <Section {...section}>
      {rows.map((row, index) => (
        <RowFrame
          key={row.id}
          row={row}
          label={`${section.label} ${index + 1}`}
          onRemove={() => setRows(rows.toSpliced(index, 1))}
        >
          {children}
        </RowFrame>
      ))}
    </Section>
  );
}

/** An object whose keys the user chooses. Its child, a field with no name, is repeated for each value. */
export function MapField({ children, ...props }: FieldProps & { children: ReactNode }) {
  const { initial } = usePlace(props);
  const { rows, setRows, section } = useRows(props, {
    start: () => (isRecord(initial) ? Object.entries(initial).map(([key, value]) => newRow(key, value)) : []),
    toValue: (entries) => Object.fromEntries(entries.map((row) => [row.key, row.group.read() ?? null])),
    problem(entries) {
      if (entries.some((row) => row.key === "")) return "Give every entry a name.";
      return new Set(entries.map((row) => row.key)).size < entries.length
        ? "Two entries have the same name."
        : undefined;
    },
    find: (entries, key) => entries.find((row) => row.key === key),
  });
  return (
    <Section {...section}>
      {rows.map((row, index) => (
        <RowFrame
          key={row.id}
          row={row}
          label={`${section.label} ${index + 1}`}
          onRemove={() => setRows(rows.toSpliced(index, 1))}
          before={
            <input
              aria-label={`Name of ${section.label} ${index + 1}`}
              placeholder="Name"
              value={row.key}
              onChange={(event) => setRows(rows.with(index, { ...row, key: event.target.value }))}
              className="control flex-1 sm:max-w-[14rem]"
            />
          }
        >
          {children}
        </RowFrame>
      ))}
    </Section>
  );
}
