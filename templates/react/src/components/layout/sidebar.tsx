import { clsx } from "clsx";
import { ChevronRight, House } from "lucide-react";
import { useState } from "react";
import { Link, matchPath, useLocation } from "react-router";
import { type NavigationGroup, type NavigationItem, useApp } from "../../lib/config";
import { useTrail } from "../../lib/routing";
import { SearchInput } from "../ui/search-input";
import { Logo } from "./logo";

/** With more items than this, groups start folded and a search box appears. */
const SHORT_NAVIGATION = 16;

const rowClasses = "flex h-control items-center gap-3 rounded-control px-3 -outline-offset-2 transition-colors";

function reveal(link: HTMLElement | null): void {
  const list = link?.closest("nav");
  if (!link || !list) return;
  // scrollIntoView would also move the point from which the Tab key starts.
  const [box, frame] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  if (box.top < frame.top || box.bottom > frame.bottom) list.scrollTop += box.top - frame.top - frame.height / 2;
}

function Item({ label, to, icon: Icon, current }: NavigationItem & { current?: string }) {
  return (
    <Link
      to={to}
      ref={to === current ? reveal : undefined}
      aria-current={to === current ? "page" : undefined}
      className={clsx(
        rowClasses,
        to === current
          ? "bg-primary-soft font-medium text-primary-text"
          : "text-muted-foreground hover:bg-muted hover:text-foreground",
      )}
    >
      {Icon && <Icon />}
      <span className="truncate">{label}</span>
    </Link>
  );
}

function Group({ label, icon: Icon, items, current, open }: NavigationGroup & { current?: string; open: boolean }) {
  const links = items.map((item) => <Item key={item.to} {...item} current={current} />);
  if (!label) return links;
  return (
    <details open={open || items.some((item) => item.to === current)} className="group">
      <summary
        className={clsx(rowClasses, "list-none text-muted-foreground group-open:text-foreground hover:bg-muted")}
      >
        {Icon && <Icon />}
        <span className="flex-1 truncate">{label}</span>
        <ChevronRight className="text-muted-foreground transition-transform duration-normal group-open:rotate-90" />
      </summary>
      <div className="my-0.5 ml-[19px] border-l pl-2">{links}</div>
    </details>
  );
}

export function Sidebar() {
  const { navigation } = useApp();
  const [search, setSearch] = useState("");
  const all = navigation.flatMap((group) => group.items);
  const onTrail = useTrail().flatMap(
    (crumb) => all.find(({ to, opens }) => to === crumb.to || (opens && matchPath(opens, crumb.to))) ?? [],
  );
  const current = useLocation().pathname === "/" ? "/" : onTrail.at(-1)?.to;
  const isLong = all.length > SHORT_NAVIGATION;
  const wanted = search.trim().toLowerCase();
  const groups = navigation.map((group) => ({
    ...group,
    items: group.items.filter((item) => `${group.label ?? ""} ${item.label}`.toLowerCase().includes(wanted)),
  }));

  return (
    <div className="flex h-full flex-col">
      <div className="flex h-header shrink-0 items-center border-b px-5">
        <Logo />
      </div>
      {isLong && (
        <SearchInput
          label="Find a page"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="mx-3 mt-3"
        />
      )}
      <nav aria-label="Main" className="flex-1 space-y-0.5 overflow-y-auto p-3">
        {!wanted && <Item label="Overview" to="/" icon={House} current={current} />}
        {groups.map(
          (group) =>
            group.items[0] && (
              <Group key={group.items[0].to} {...group} current={current} open={!isLong || wanted !== ""} />
            ),
        )}
        {groups.every((group) => group.items.length === 0) && (
          <p className="px-3 py-2 text-muted-foreground">No page matches.</p>
        )}
      </nav>
    </div>
  );
}
