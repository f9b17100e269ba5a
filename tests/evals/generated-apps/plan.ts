import { createHash } from "node:crypto";
import { fieldsOf } from "../../../lib/factory/model/resolve";
import type { Call, Page, UiModel } from "../../../lib/factory/model/schema";
import { validValue } from "./valid-values";
import type { Visit } from "./visit";

const MOST_PAGES = Number(process.env.EVAL_PAGES ?? 100);

/** All the pages of a small app, and of a large one the same hundred, or `EVAL_PAGES`, every time. */
export function samplePages({ pages }: UiModel): Page[] {
  const rank = (page: Page) => createHash("sha256").update(`seed 1 ${page.pageId}`).digest("hex");
  return pages.toSorted((a, b) => rank(a).localeCompare(rank(b))).slice(0, MOST_PAGES);
}

export function listingOf(model: UiModel, page: Page) {
  return page.type === "list" ? model.resources.find(({ id }) => id === page.resource)?.listing : undefined;
}

/** The page's own calls, its main one first. */
export function callsOf(model: UiModel, page: Page): Call[] {
  const calls = ["form" in page && page.form.call, "source" in page && page.source?.call, listingOf(model, page)?.call];
  return calls.filter((call) => typeof call === "object");
}

/** The page's route, with values that suit the parameters that they end up in. */
export function urlOf(model: UiModel, page: Page, unfilled: string[] = []): string {
  return page.route.replace(/:(\w+)/g, (whole, name) => {
    if (unfilled.includes(name)) return whole;
    for (const call of callsOf(model, page)) {
      const argument = call.arguments.findLast(({ routeParam }) => routeParam === name);
      const operation = model.operations.find(({ id }) => id === call.operation);
      const slots = argument?.in === "body" ? fieldsOf(model.types, operation?.body?.type) : operation?.parameters;
      const type = slots?.find((slot) => slot.name === argument?.name)?.type;
      if (type) return encodeURIComponent(validValue(type));
    }
    return "1";
  });
}

/** A page that finds its record in a list can show only one that the mock lists. */
export function listedRecordOf(model: UiModel, page: Page): Visit["listed"] {
  if (!("source" in page) || !page.source?.findInList) return undefined;
  const keys = model.resources.find(({ id }) => id === page.resource)?.keys ?? [];
  const first = [...page.source.recordPath, "0"];
  return {
    route: urlOf(
      model,
      page,
      keys.map(({ param }) => param),
    ),
    keys: keys.map(({ param, path }) => ({ param, path: [...first, ...path] })),
  };
}

/** What signing in would store, for the schemes that the page's operations ask for. */
export function credentialsOf(model: UiModel, page: Page) {
  const wanted = page.operations.flatMap(
    ({ operation }) => model.operations.find(({ id }) => id === operation)?.security[0] ?? [],
  );
  return model.security
    .filter(({ id }) => wanted.includes(id))
    .map((scheme) => {
      if (scheme.kind === "apiKey") return { in: scheme.in, name: scheme.name, value: `${scheme.prefix ?? ""}key` };
      return { in: "header", name: "Authorization", value: scheme.kind === "basic" ? "Basic YTpi" : "Bearer token" };
    });
}
