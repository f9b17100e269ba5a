import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Resource, UiModel } from "../../lib/factory/model/schema";
import { valueAt } from "../../lib/factory/preview/samples/json";
import type { Figure } from "../support/measure";
import { planFile } from "../support/openapi";
import { previewClient } from "../support/preview-client";

const CHECKS = {
  list: "Lists that have records",
  read: "Records that open under the title that their list shows",
  create: "New records that are then listed",
  edit: "Edited titles that are then listed",
  delete: "Deleted records that leave their list",
  action: "Actions that are answered",
};

type Report = (check: keyof typeof CHECKS, subject: string, passed: boolean) => void;

async function tryResource(
  model: UiModel,
  resource: Resource,
  params: Record<string, string>,
  client: ReturnType<typeof previewClient>,
  report: Report,
) {
  const { send, list, keysOf } = client;
  const { id, titlePath, listing, keys } = resource;
  const rows = await list(resource, params);
  if (listing) report("list", id, rows.length > 0);
  const own = {
    ...params,
    ...Object.fromEntries(keys.map(({ param }) => [param, "1"])),
    ...(rows[0] ? keysOf(resource, rows[0]) : {}),
  };
  const titleOf = (record: unknown) => valueAt(record, titlePath ?? []);
  const isListed = async (title: string) => (await list(resource, params)).some((row) => titleOf(row) === title);
  const isTitled = rows.length > 0 && titlePath !== undefined;
  const pages = model.pages.filter((page) => page.resource === id);

  for (const page of pages) {
    if (page.type === "detail" && page.source && isTitled && keys.length > 0 && page.fields.length > 0) {
      const found = valueAt((await send(page.source.call, own)).body, page.source.recordPath);
      report(
        "read",
        id,
        titleOf(
          page.source.findInList ? (found as unknown[]).find((each) => titleOf(each) === titleOf(rows[0])) : found,
        ) === titleOf(rows[0]),
      );
    }
  }
  for (const page of pages) {
    if (page.type === "action") report("action", page.pageId, (await send(page.form.call, own)).status < 300);
    if ((page.type !== "create" && page.type !== "edit") || !isTitled || titlePath.length !== 1) continue;
    const input = page.form.inputs.find(
      (each) => each.in === "body" && each.name === titlePath[0] && each.widget === "text",
    );
    if (!input || (page.type === "edit" && keys.some((key) => key.path[0] === input.name))) continue;
    await send(page.form.call, own, [], { [input.name]: page.pageId });
    report(page.type, page.pageId, await isListed(page.pageId));
  }
  for (const child of model.resources.filter(({ parent }) => parent === id))
    await tryResource(model, child, own, client, report);
  const remove = pages.map((page) => "remove" in page && page.remove).find(Boolean);
  if (!remove || rows.length === 0 || keys.length === 0) return;
  await send(remove, own);
  const isSame = (row: unknown) =>
    Object.entries(keysOf(resource, row)).every(([param, value]) => own[param] === value);
  report("delete", id, !(await list(resource, params)).some(isSame));
}

/** Works with the sample records of every resource of every document, as the preview's pages would. */
export default async function preview(samples: string): Promise<Figure[]> {
  const results: { check: string; subject: string; passed: boolean }[] = [];
  const folder = path.join(samples, "openapi");
  for (const name of readdirSync(folder).filter((file) => /\.(json|ya?ml)$/.test(file))) {
    const { model } = await planFile({ name, bytes: readFileSync(path.join(folder, name)) });
    const report: Report = (check, subject, passed) => results.push({ check, subject: `${name} ${subject}`, passed });
    for (const resource of model.resources.filter(({ parent }) => !parent)) {
      const params = Object.fromEntries(resource.scope.map((param) => [param, "1"]));
      await tryResource(model, resource, params, previewClient(model), report);
    }
  }
  return Object.entries(CHECKS).map(([check, name]) => {
    const tried = results.filter((result) => result.check === check);
    const missed = tried.filter(({ passed }) => !passed).map(({ subject }) => subject);
    const which = missed.length > 0 ? `; not ${missed.slice(0, 12).join(", ")}` : "";
    return { name, value: `${tried.length - missed.length} of ${tried.length}${which}` };
  });
}
