"use client";

import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from "react";
import { cn } from "@/components/ui/cn";
import type { TreeEntry } from "@/lib/intents/schemas";
import { useLibrary } from "../library-context";
import { STATUSES } from "../statuses";
import { foldersOf, type Row, rowsOf } from "./rows";
import { TreeRow } from "./tree-row";

const ROW_HEIGHT = 32;
const INDENT = 14;
const PAGE_ROWS = 12;
/** A larger library begins with its folders closed. */
const MAX_OPEN_AT_FIRST = 200;

/** Only the rows in view are in the page, so the tree itself holds the focus and points at the active one. */
export function IntentTree({ entries, isFiltered }: { entries: TreeEntry[]; isFiltered: boolean }) {
  const { selected, select } = useLibrary();
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [active, setActive] = useState<string>();

  const root = useMemo(() => foldersOf(entries), [entries]);
  const rows = useMemo(() => {
    const startsOpen = isFiltered || entries.length <= MAX_OPEN_AT_FIRST;
    return rowsOf(root, (path) => toggled.get(path) ?? (startsOpen || !!selected?.startsWith(`${path}/`)));
  }, [root, entries.length, isFiltered, toggled, selected]);
  const indexOf = (path?: string) => rows.findIndex((row) => row.path === path);
  const selectedIndex = indexOf(selected);
  const activeIndex = [indexOf(active), selectedIndex, 0].find((index) => index >= 0) ?? 0;

  // oxlint-disable-next-line react/incompatible-library -- nothing that it returns is memoised here
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: PAGE_ROWS,
    paddingStart: 4,
    paddingEnd: 4,
  });
  const revealed = useRef<string>(undefined);
  useEffect(() => {
    if (selectedIndex < 0 || revealed.current === selected) return;
    revealed.current = selected;
    list.scrollToIndex(selectedIndex);
  }, [list, selected, selectedIndex]);

  function activate(row: Row) {
    setActive(row.path);
    if (row.entry) select(row.path);
    else setToggled(new Map(toggled).set(row.path, !row.expanded));
  }

  function moveTo(index: number) {
    const within = Math.max(0, Math.min(index, rows.length - 1));
    setActive(rows[within]?.path);
    list.scrollToIndex(within);
  }

  function onKeyDown(event: KeyboardEvent) {
    const row = rows[activeIndex];
    if (!row || event.altKey || event.ctrlKey || event.metaKey) return;
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => moveTo(activeIndex + 1),
      ArrowUp: () => moveTo(activeIndex - 1),
      PageDown: () => moveTo(activeIndex + PAGE_ROWS),
      PageUp: () => moveTo(activeIndex - PAGE_ROWS),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length),
      ArrowRight: () => !row.entry && (row.expanded ? moveTo(activeIndex + 1) : activate(row)),
      ArrowLeft: () => (row.expanded ? activate(row) : row.parent && moveTo(indexOf(row.parent))),
      Enter: () => activate(row),
      " ": () => activate(row),
    };
    if (event.key in actions) event.preventDefault();
    actions[event.key]?.();
  }

  const items = list.getVirtualItems();
  return (
    <div
      ref={scroller}
      role="tree"
      aria-label="Intents"
      aria-activedescendant={items.some(({ index }) => index === activeIndex) ? `${id}-${activeIndex}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      className="group/tree max-h-[60dvh] min-h-10 overflow-y-auto rounded-lg border bg-card -outline-offset-1 lg:max-h-[calc(100dvh-16rem)]"
    >
      <div className="relative" style={{ height: list.getTotalSize() }}>
        {items.flatMap(({ index, start }) => {
          const row = rows[index];
          return row ? (
            // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree takes the keys
            <div
              key={row.path}
              id={`${id}-${index}`}
              role="treeitem"
              aria-level={row.level}
              aria-posinset={row.position}
              aria-setsize={row.siblings}
              aria-expanded={row.expanded}
              aria-selected={row.path === selected}
              title={row.entry ? `${row.path}\n${STATUSES[row.entry.status].label}` : row.path}
              onClick={() => activate(row)}
              style={{ top: start, height: ROW_HEIGHT, paddingLeft: 8 + (row.level - 1) * INDENT }}
              className={cn(
                "absolute inset-x-1 flex cursor-pointer items-center gap-2 rounded-md pr-2 -outline-offset-2 select-none hover:bg-muted aria-selected:bg-selected aria-selected:font-medium",
                index === activeIndex && "group-focus-visible/tree:outline-2",
              )}
            >
              <TreeRow row={row} />
            </div>
          ) : (
            []
          );
        })}
      </div>
    </div>
  );
}
