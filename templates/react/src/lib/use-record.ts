import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { type Endpoint, type Given, send } from "./client";
import { ApiError } from "./errors";

export type RecordQuery<Item> = UseQueryResult<Item>;

/** Loads one record. `select` finds it in a response that holds more. */
export function useRecord<Input, Output, Item = Output>(
  endpoint: Endpoint<Input, Output>,
  given?: Given<Input>,
  select?: (data: Output) => Item,
): RecordQuery<NonNullable<Item>> {
  return useQuery({
    queryKey: [endpoint.key, "record", given],
    async queryFn({ signal }) {
      const { data } = await send(endpoint, given, signal);
      // A success with no content is a record with nothing to show.
      return data ?? ({} as Output);
    },
    select(data) {
      const record = select ? select(data) : (data as unknown as Item);
      if (record == null) throw new ApiError(404, "There is no such record. It may have been deleted.");
      return record;
    },
  });
}
