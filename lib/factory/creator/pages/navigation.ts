import type { NavigationGroup, Page } from "../../model/schema";
import { capitalise, humanise, inSentence, kebab } from "../../model/words";
import { tagOf, type Context, type Draft } from "../draft";
import type { PageBuilder } from "./build-pages";

/** So few items are easier to scan with no headings. */
const MOST_FLAT_ITEMS = 8;
const FEWEST_SHORTCUTS = 6;

interface Item {
  draft: Draft;
  page: string;
}

/** A resource beside or below another is listed too when it needs no record, unless it is just another view of the same. */
function isListed(draft: Draft): boolean {
  const { parent } = draft;
  if (!parent) return true;
  if (draft.scope.length > 0 || draft.kind !== "collection") return false;
  return parent.kind === "singleton"
    ? draft.members.some(({ role }) => role === "list")
    : draft.keys.length > 0 || tagOf(draft) !== tagOf(parent);
}

/** Where nearly everything lies below one account or realm, what is directly below it deserves the navigation. */
function tenantOf(drafts: Draft[]): Draft | undefined {
  const isBelow = (draft: Draft | undefined, top: Draft): boolean =>
    draft !== undefined && (draft === top || isBelow(draft.parent, top));
  return drafts.find(
    (top) =>
      !top.parent &&
      top.scope.length === 0 &&
      top.keys.length === 1 &&
      drafts.length > FEWEST_SHORTCUTS &&
      drafts.filter((draft) => isBelow(draft, top)).length >= drafts.length * 0.7,
  );
}

function headingOf({ api }: Context, draft: Draft): string {
  const byName = (name: string | undefined) => api.tags.find((tag) => tag.name === name);
  let name = tagOf(draft) ?? (draft.trail.length > 1 ? draft.trail[0] : undefined);
  for (let hops = 0; hops < 10 && byName(name)?.parent; hops++) name = byName(name)?.parent;
  const label = byName(name)?.label ?? name?.replace(/[-_ ]?controller$/i, "") ?? "";
  return label.includes(" ") ? capitalise(label) : humanise(label);
}

function labelAmong({ label, parent }: Draft, group: Item[]): string {
  const hasTwin = group.filter(({ draft }) => draft.label === label).length > 1;
  return hasTwin && parent ? `${label} (${inSentence(parent.label)})` : label;
}

export function buildNavigation(
  context: Context,
  drafts: Draft[],
  builder: PageBuilder,
): { navigation: NavigationGroup[]; shortcuts: Page[] } {
  const { map } = builder;
  const tenant = tenantOf(drafts);
  const shortcuts: Page[] = [];
  const items = drafts.flatMap((draft): Item[] => {
    const { scopeFinder, home, list } = map.of(draft);
    if (isListed(draft)) return [{ draft, page: (scopeFinder ?? home).pageId }];
    if (!tenant || draft.parent !== tenant || !list) return [];
    const place = map.place(`${draft.id}-open`, `/${kebab(draft.label, "r")}`);
    shortcuts.push(builder.finder(draft, place, [], home, draft.scope, undefined));
    return [{ draft, page: place.pageId }];
  });
  if (tenant) context.decide(`The lists below ${tenant.id} are in the navigation, because most of the API lies there.`);

  const { order } = context.overrides;
  const rank = ({ draft }: Item) => {
    if (order.includes(draft.id)) return order.indexOf(draft.id) - order.length;
    return map.of(draft).list ? 0 : draft.kind === "collection" ? 1 : 2;
  };
  const sorted = items.toSorted((a, b) => rank(a) - rank(b));
  const headings = new Map(items.map(({ draft }) => [draft, headingOf(context, draft)]));
  const sizes = Map.groupBy(headings.values(), (heading) => heading);
  const groups = Map.groupBy(sorted, ({ draft }) => {
    const heading = headings.get(draft) ?? "";
    return (
      draft.override.group ?? (items.length > MOST_FLAT_ITEMS && (sizes.get(heading)?.length ?? 0) > 1 ? heading : "")
    );
  });
  context.decide(
    groups.size > 1
      ? "Tags head the navigation, wherever two or more resources share one."
      : "The navigation has no headings, because no tag would shorten it.",
  );
  const navigation = [...groups]
    .sort(([a], [b]) => (order.length > 0 ? 0 : Number(b === "") - Number(a === "")))
    .map(([label, members]) => ({
      label,
      items: members.map(({ draft, page }) => ({ label: labelAmong(draft, members), page })),
    }));
  return { navigation, shortcuts };
}
