import type { Code } from "../../code/print";
import type { IndexPage } from "../../model/schema";
import { put, wrap } from "../jinja";
import { text } from "../syntax";
import type { PageCode, PageParts } from "./page-code";

function linksTo(code: PageCode, pageIds: string[], macro: "menu_link" | "tile"): Code[] {
  return pageIds.flatMap((pageId) => {
    const [target, url] = [code.project.page(pageId), code.url(pageId)];
    const danger = macro === "menu_link" && target.type === "action" && target.effect === "destroy";
    return url ? [put(code.macro("ui", macro), [text(target.title), url], { danger })] : [];
  });
}

export function actionMenu(code: PageCode, pageIds: string[]): Code[] {
  const links = linksTo(code, pageIds, "menu_link");
  return links.length > 0 ? [wrap("ui.menu", ['"Actions"'], {}, links)] : [];
}

export function tiles(code: PageCode, title: string | undefined, pageIds: string[]): Code[] {
  const links = linksTo(code, pageIds, "tile");
  return links.length > 0 ? [wrap("ui.tiles", title ? [text(title)] : [], {}, links)] : [];
}

/** Tiles for a page's actions and related pages, with headings when it has both. */
export function allTiles(code: PageCode, { actions, related }: Pick<IndexPage, "actions" | "related">, headed = false) {
  const [first, second] = headed || (actions.length > 0 && related.length > 0) ? ["Actions", "Related"] : [];
  return [...tiles(code, first, actions), ...tiles(code, second, related)];
}

export function buttonTo(code: PageCode, pageId: string | undefined, label: string, icon: string, primary = true) {
  const url = code.url(pageId);
  return url ? [put(code.macro("ui", "button_link"), [text(label), url], { icon: text(icon), primary })] : [];
}

export function indexPage(code: PageCode, page: IndexPage): PageParts {
  return { statements: ["return page.render()"], content: allTiles(code, page) };
}
