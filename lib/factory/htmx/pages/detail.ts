import type { Code } from "../../code/print";
import type { DetailPage } from "../../model/schema";
import { embeds, foldFields } from "../../targets/pages";
import { put, wrap } from "../jinja";
import { callCode, titleCode } from "../requests";
import { call, suite, text } from "../syntax";
import { Columns } from "./columns";
import { actionMenu, allTiles, buttonTo, tiles } from "./links";
import type { PageCode, PageParts } from "./page-code";

function deletion(code: PageCode, { remove, pageId, parent }: DetailPage): Code[] {
  if (!remove) return [];
  const { home } = code.resource.pages;
  const next = [home, parent].find((target) => target !== pageId && code.reaches(target)) ?? "home";
  const request = callCode(code.module, remove, code.params);
  return [["if page.posted", suite([code.view("delete", [request], { next: text(next) })])]];
}

function buttons(code: PageCode, page: DetailPage): Code[] {
  const { pages, kind } = code.resource;
  const offersCreate = kind === "singleton" && !page.actions.includes(pages.create ?? "");
  return [
    ...(page.remove ? [put(code.macro("ui", "delete_button"))] : []),
    ...(offersCreate ? buttonTo(code, pages.create, "Create", "plus", false) : []),
    ...buttonTo(code, pages.edit, "Edit", "pencil"),
  ];
}

export function detailPage(code: PageCode, page: DetailPage): PageParts {
  const { project, resource } = code;
  const embedded = page.related
    .map(project.page)
    .filter((each) => each.type === "list" && embeds(page, project.resource(each.resource).listing))
    .filter((each) => code.reaches(each.pageId));
  const lists = embedded.map(({ title, pageId }, index) =>
    put(code.macro("ui", "related"), [text(title), code.url(pageId) ?? "none"], { open: index === 0 }),
  );
  const related = page.related.filter((pageId) => !embedded.some((list) => list.pageId === pageId));
  if (!page.source) {
    const key = code.params(resource.keys.at(-1)?.param ?? "");
    return {
      statements: [...deletion(code, page), ...(key ? [call("page.name_after", [key])] : []), "return page.render()"],
      actions: buttons(code, page),
      content: [...lists, ...allTiles(code, { ...page, related }, true)],
    };
  }
  const columns = new Columns(code, "record");
  const [shown = [], folded = []] = foldFields(page).map((some) =>
    some.map((each) => columns.put("values.field", each)),
  );
  const title = resource.kind !== "singleton" && titleCode(code.module, resource);
  return {
    statements: [
      ...deletion(code, page),
      ["record = ", code.record(page.source)],
      code.view("show_record", ["record"], { title, ...columns.lookups }),
    ],
    actions: [...actionMenu(code, page.actions), ...buttons(code, page)],
    content: [
      wrap(code.macro("values", "details"), ["record"], {}, shown),
      ...(folded.length > 0 ? [wrap("values.more_details", [], {}, folded)] : []),
      ...lists,
      ...tiles(code, "Related", related),
    ],
  };
}
