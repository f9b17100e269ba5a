import { useQuery } from "@tanstack/react-query";
import type { Given } from "../../lib/client";
import { type Collection, listQuery } from "../../lib/collection";
import { textOf } from "../../lib/values";
import { Value } from "./value";

interface LookupProps<Input, Row> {
  source: Collection<Input, Row>;
  given?: Given<Input>;
  /** Where a row of `source` holds its key. */
  by: (row: Row) => unknown;
  value: unknown;
}

/** The name of the record that a key points to, if it is on the list's first page; otherwise the key. */
export function Lookup<Input, Row>({ source, given, by, value }: LookupProps<Input, Row>) {
  const { data } = useQuery({ ...listQuery(source, given), staleTime: 30_000, enabled: value != null });
  function nameOf(key: unknown) {
    const row = data?.rows.find((candidate) => textOf(by(candidate)) === textOf(key));
    return (row && key != null && textOf(source.title(row))) || key;
  }
  return <Value value={Array.isArray(value) ? value.map(nameOf) : nameOf(value)} format="text" />;
}
