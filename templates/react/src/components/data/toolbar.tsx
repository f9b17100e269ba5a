import { ListFilter } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type ListState, sortKey } from "../../lib/use-list";
import { useSettled } from "../../lib/use-settled";
import { humanize, isRecord, textOf } from "../../lib/values";
import { FormCard } from "../form/form-card";
import { useGroup } from "../form/scope";
import { Button } from "../ui/button";
import { Chip } from "../ui/chip";
import { SearchInput } from "../ui/search-input";
import { Select } from "../ui/select";

interface ToolbarProps<Row> {
  list: ListState<Row>;
  /** A field for each of the list's filters. */
  children?: ReactNode;
}

function Search<Row>({ list }: ToolbarProps<Row>) {
  // What has been typed and is not in the URL yet.
  const [typed, setTyped] = useState<string>();
  if (typed === list.search) setTyped(undefined);
  const search = useEffectEvent(list.setSearch);
  const settled = useSettled(typed);
  useEffect(() => {
    if (settled !== undefined) search(settled);
  }, [settled]);
  return (
    <SearchInput
      label="Search"
      value={typed ?? list.search}
      onChange={(event) => setTyped(event.target.value)}
      className="flex-[1_1_12rem] sm:max-w-xs"
    />
  );
}

function Filters<Row>({ list, children, onDone }: ToolbarProps<Row> & { onDone: () => void }) {
  const group = useGroup();
  function apply(values: unknown) {
    list.setFilters(isRecord(values) ? values : {});
    onDone();
  }
  return (
    <FormCard
      group={group}
      initial={list.filters}
      onSubmit={() => apply(group.read())}
      buttons={
        <>
          <Button onClick={() => apply({})}>Clear</Button>
          <Button type="submit">Apply filters</Button>
        </>
      }
    >
      {children}
    </FormCard>
  );
}

export function Toolbar<Row>({ list, children }: ToolbarProps<Row>) {
  const [wantsFilters, setWantsFilters] = useState(false);
  const showsFilters = wantsFilters || list.isWaiting;
  const active = Object.entries(list.filters);
  if (!list.canSearch && !children && list.sortOptions.length === 0) return null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        {list.canSearch && <Search list={list} />}
        {children && (
          <Button icon={ListFilter} aria-expanded={showsFilters} onClick={() => setWantsFilters(!wantsFilters)}>
            Filters
          </Button>
        )}
        {list.sortOptions.length > 0 && (
          <Select
            aria-label="Sort"
            value={list.sort}
            onChange={(event) => list.setSort(event.target.value)}
            className="flex-[1_1_10rem] sm:ml-auto sm:max-w-[13rem]"
          >
            <option value="">Default order</option>
            {list.sortOptions.map((option) => (
              <option key={sortKey(option)} value={sortKey(option)}>
                {option.label}
              </option>
            ))}
          </Select>
        )}
      </div>
      {showsFilters ? (
        <Filters list={list} onDone={() => setWantsFilters(false)}>
          {children}
        </Filters>
      ) : (
        active.length > 0 && (
          <div className="flex flex-wrap gap-2">
            {active.map(([name, value]) => (
              <Chip
                key={name}
                label={`${humanize(name)}: ${typeof value === "boolean" ? (value ? "Yes" : "No") : textOf(value)}`}
                onRemove={() => list.setFilters({ ...list.filters, [name]: undefined })}
              />
            ))}
          </div>
        )
      )}
    </>
  );
}
