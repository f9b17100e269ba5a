import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { type Given, isComplete } from "../../lib/client";
import { type Collection, listQuery } from "../../lib/collection";
import { matches } from "../../lib/use-list";
import { useSettled } from "../../lib/use-settled";
import { isRecord, merge, nest, pick, scalarOf, textOf, toNumber } from "../../lib/values";
import { Chip } from "../ui/chip";
import { Combobox } from "../ui/combobox";
import { Field, useField } from "./field";
import type { FieldProps } from "./scope";

const MOST_CHOICES = 50;

interface RelationFieldProps<Input, Row> extends FieldProps {
  source: Collection<Input, Row>;
  given?: Given<Input>;
  /** What is sent for a chosen row. Without it, the whole row; with it, the user may also type a value. */
  by?: (row: Row) => unknown;
  /** Without `by`: the parts of the row that are sent. */
  parts?: string[][];
  numeric?: boolean;
  multiple?: boolean;
  prefix?: string;
}

const keyOf = (value: unknown) => String(isRecord(value) ? (value.id ?? textOf(value)) : value);

/** Picks records from another list. */
export function RelationField<Input, Row>({
  source,
  given,
  by,
  parts,
  numeric,
  multiple,
  prefix = "",
  ...props
}: RelationFieldProps<Input, Row>) {
  function toValue(key: unknown): unknown {
    if (!by) return parts ? parts.map((path) => nest(path, pick(key, ...path))).reduce(merge, {}) : key;
    return numeric && !prefix ? toNumber(String(key)) : prefix + String(key);
  }
  const field = useField<unknown[]>(props, {
    toDraft: (initial) =>
      [initial]
        .flat()
        .filter((item) => item != null && item !== "")
        .map((item) => (by ? String(scalarOf(item)).replace(prefix, "") : item)),
    parse: (keys) => (keys.length === 0 ? undefined : multiple ? keys.map(toValue) : toValue(keys[0])),
    check: (keys) =>
      numeric && keys.some((key) => Number.isNaN(Number(key))) && "Choose from the list, or enter a number.",
    empty: multiple ? [] : undefined,
    mayBeEmpty: multiple && !props.in,
  });
  const { draft, set } = field;
  const [typed, setTyped] = useState<string>();
  const [wanted, setWanted] = useState(draft.length > 0);
  const [names, setNames] = useState(new Map<string, string>());
  const search = useSettled(typed);
  const query = useQuery({
    ...listQuery(source, given, source.searchable && search ? { search } : {}),
    placeholderData: keepPreviousData,
    enabled: wanted && isComplete(given),
  });

  const choices = (query.data?.rows ?? []).flatMap((row) => {
    const key = by ? by(row) : row;
    return key == null ? [] : [{ key, row, label: textOf(source.title(row)) || keyOf(key) }];
  });
  const nameOf = (key: unknown) =>
    names.get(keyOf(key)) ?? choices.find((choice) => keyOf(choice.key) === keyOf(key))?.label ?? textOf(key);
  const offered = choices
    .filter(({ key }) => !multiple || !draft.some((chosen) => keyOf(chosen) === keyOf(key)))
    .filter(({ row, label }) => source.searchable || !typed || matches([label, row], typed))
    .slice(0, MOST_CHOICES);

  function choose({ key, label }: { key: unknown; label: string }) {
    setNames(new Map(names).set(keyOf(key), label));
    set(multiple ? [...draft, key] : [key]);
    setTyped(undefined);
  }

  /** Takes what was typed: as a name from the list if it is one, and else as the value itself. */
  function commit() {
    const named = typed ? choices.find(({ label }) => label.toLowerCase() === typed.toLowerCase()) : undefined;
    if (named) choose(named);
    else if (typed && by) choose({ key: typed, label: nameOf(typed) });
    else if (typed === "" && !multiple) set([]);
    setTyped(undefined);
  }

  const emptyText = query.isFetching ? "Loading…" : (query.error?.message ?? "Nothing found.");
  const moreText =
    query.data?.hasMore || choices.length > MOST_CHOICES ? "There are more. Type to find them." : undefined;
  return (
    <Field {...field.frame}>
      <Combobox
        {...field.input}
        text={typed ?? (multiple || draft.length === 0 ? "" : nameOf(draft[0]))}
        choices={offered}
        note={offered.length === 0 ? emptyText : moreText}
        onFocus={() => setWanted(true)}
        onType={setTyped}
        onChoose={choose}
        onCommit={commit}
      />
      {multiple && draft.length > 0 && (
        <div className="flex flex-wrap gap-1">
          {draft.map((key, index) => (
            <Chip key={index} label={nameOf(key)} onRemove={() => set(draft.toSpliced(index, 1))} />
          ))}
        </div>
      )}
    </Field>
  );
}
