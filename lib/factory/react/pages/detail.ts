import type { Code } from "../../code/print";
import type { DetailPage, ListPage, Page } from "../../model/schema";
import { embeds, foldFields } from "../../targets/pages";
import { titleOf } from "../access";
import { expression, type Expression, fragment, indented } from "../jsx";
import { givenCode } from "../requests";
import { columnsProp } from "./columns";
import { actionMenu, allTiles, linkTiles } from "./links";
import { relatedList } from "./list";
import type { PageFile } from "./page-file";
import { loadRecord } from "./record";

function isEmbedded(file: PageFile, page: DetailPage, related: Page): related is ListPage {
  const listing = related.type === "list" ? file.app.resource(related.resource).listing : undefined;
  return embeds(page, listing) && !!file.link(related.pageId);
}

function buttons(file: PageFile, page: DetailPage, name: Expression | undefined): Code[] {
  const { pages, kind } = file.app.resource(page.resource);
  const found: Code[] = [];
  if (page.remove) {
    const endpoint = expression(file.endpoint(page.remove.operation));
    const given = expression(givenCode(file, page.remove, file.params));
    const next = (pages.home !== page.pageId && file.to(pages.home)) || file.to(page.parent) || "/";
    found.push(file.element("DeleteButton", { endpoint, given, name, next }));
  }
  const create = kind === "singleton" && !page.actions.includes(pages.create ?? "") && file.to(pages.create);
  if (create)
    found.push(file.element("ButtonLink", { icon: expression(file.icon("Plus")), to: create, label: "Create" }));
  const edit = file.to(pages.edit);
  if (edit)
    found.push(
      file.element("ButtonLink", {
        variant: "primary",
        icon: expression(file.icon("Pencil")),
        to: edit,
        label: "Edit",
      }),
    );
  return found;
}

export function detailPage(file: PageFile, page: DetailPage): string {
  const resource = file.app.resource(page.resource);
  const embedded = page.related.map(file.app.page).filter((related) => isEmbedded(file, page, related));
  const lists = embedded.map((list, index) =>
    file.element("Accordion", { title: list.title, open: index === 0 }, [relatedList(file, list)]),
  );
  const related = page.related.filter((pageId) => !embedded.some((list) => list.pageId === pageId));

  if (!page.source) {
    const key = resource.keys.at(-1);
    const name = expression(key && file.params(key.param));
    const actions = fragment(buttons(file, page, name));
    return file.component([], { name, actions: actions && indented(actions) }, [
      ...lists,
      ...allTiles(file, { ...page, related }, true),
    ]);
  }

  const { statement, type } = loadRecord(file, page.source, resource);
  const loaded = { code: "record.data", type, maybe: true };
  const name = resource.kind === "singleton" ? undefined : expression(titleOf(file, loaded, resource));
  const actions = fragment([...actionMenu(file, page.actions), ...buttons(file, page, name)]);
  const record = file.recordOf(resource, type);
  const [fields, more] = foldFields(page);
  return file.component([statement], { name, actions: actions && indented(actions) }, [
    file.element("Details", {
      record: expression("record"),
      fields: columnsProp(file, record, fields),
      more: columnsProp(file, record, more),
    }),
    ...lists,
    ...linkTiles(file, "Related", related),
  ]);
}
