import type { Code } from "../../code/print";
import type { IndexPage } from "../../model/schema";
import type { PageFile } from "./page-file";

function linksTo(file: PageFile, pageIds: string[], tag: "MenuLink" | "LinkTile"): Code[] {
  return pageIds.flatMap((pageId) => {
    const target = file.app.page(pageId);
    const to = file.to(pageId);
    const danger = tag === "MenuLink" && target.type === "action" && target.effect === "destroy";
    return to ? [file.element(tag, { to, label: target.title, danger })] : [];
  });
}

export function actionMenu(file: PageFile, pageIds: string[]): Code[] {
  const links = linksTo(file, pageIds, "MenuLink");
  return links.length > 0 ? [file.element("Menu", { label: "Actions" }, links)] : [];
}

export function linkTiles(file: PageFile, title: string | undefined, pageIds: string[]): Code[] {
  const links = linksTo(file, pageIds, "LinkTile");
  return links.length > 0 ? [file.element("Links", { title }, links)] : [];
}

/** Tiles for a page's actions and related pages, with headings when it has both. */
export function allTiles(
  file: PageFile,
  { actions, related }: Pick<IndexPage, "actions" | "related">,
  headed = false,
): Code[] {
  const hasHeadings = headed || (actions.length > 0 && related.length > 0);
  return [
    ...linkTiles(file, hasHeadings ? "Actions" : undefined, actions),
    ...linkTiles(file, hasHeadings ? "Related" : undefined, related),
  ];
}

export function indexPage(file: PageFile, page: IndexPage): string {
  return file.component([], {}, allTiles(file, page));
}
