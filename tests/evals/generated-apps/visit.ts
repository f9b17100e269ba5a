// Runs in the browser: opens a page of a generated app, uses it, and says what went wrong.
import type { NamedTypes } from "../../../lib/factory/model/resolve";
import type { Input, Page } from "../../../lib/factory/model/schema";
import { fillFields, until } from "./fill-form";

export interface Visit {
  type: Page["type"];
  url: string;
  /** Of its form, or its list's filters. */
  inputs: Input[];
  everything: boolean;
  /** The route to open instead, and where the first answer holds its keys. */
  listed?: { route: string; keys: { param: string; path: string[] }[] };
}

interface Exchange {
  request: string;
  status?: number;
  text?: string;
  violations?: string | null;
}

let exchanges: Exchange[] = [];
const realFetch = window.fetch;

window.fetch = async (url, init) => {
  const exchange: Exchange = { request: `${init?.method} ${url} ${typeof init?.body === "string" ? init.body : ""}` };
  exchanges.push(exchange);
  try {
    // A redirect is the API's answer too; where it leads is no part of the mock.
    const response = await realFetch(url, { ...init, redirect: "manual" });
    exchange.text = await response.clone().text();
    Object.assign(exchange, { status: response.status || 300, violations: response.headers.get("sl-violations") });
    return response;
  } finally {
    exchange.status ??= 0;
  }
};

const main = () => document.querySelector("main");
const isSettled = () =>
  exchanges.every(({ status }) => status !== undefined) && !main()?.querySelector("[aria-busy=true], .animate-spin");

async function open(url: string): Promise<void> {
  for (const target of ["/", url]) {
    const before = main();
    exchanges = [];
    history.pushState(null, "", target);
    dispatchEvent(new PopStateEvent("popstate"));
    await until(
      () =>
        (main() !== before || target === "/") &&
        main()?.querySelector("h1") &&
        (target !== "/" || document.querySelector("nav [aria-current=page][href='/']")),
    );
  }
  await new Promise((resolve) => setTimeout(resolve, 5));
  await until(isSettled);
}

/** An error status alone is no refusal: where a document has only errors for an operation, Prism plays the first. */
function refusalOf({ request, status = 0, text = "", violations }: Exchange): string | undefined {
  const blamesRequest = /"location":\["request"[^}]*"severity":"Error"/.test(violations ?? "");
  // Prism writes an answer only to a request that it has accepted.
  const isPrismError = /stoplight.io\/prism\/errors#(?!NO_\w*RESPONSE)/.test(text) && !text.includes("find serializer");
  if (!blamesRequest && !isPrismError && ![0, 401, 502].includes(status)) return undefined;
  return `${status} ${(violations ?? text).slice(0, 300)} for ${request.slice(0, 300)}`;
}

async function submit({ inputs, everything }: Visit, types: NamedTypes): Promise<string | undefined> {
  const form = main()?.querySelector("form");
  if (!form) return `No form: ${main()?.querySelector("[role=alert]")?.textContent}`;
  for (const fold of form.querySelectorAll("details")) fold.open = true;
  await fillFields(form, inputs, { types, everything });
  await until(isSettled);
  exchanges = [];
  form.querySelector<HTMLElement>("button[type=submit]")?.click();
  const problem = () => form.querySelector("[data-error], [role=alert]");
  const confirm = () => document.querySelector<HTMLElement>("[role=alertdialog] button:last-of-type");
  await until(() => exchanges.length > 0 || problem() || confirm());
  confirm()?.click();
  await until(() => exchanges[0]?.status !== undefined || (exchanges.length === 0 && problem()));
  const [sent] = exchanges;
  await until(() => isSettled() && !confirm());
  return sent ? refusalOf(sent) : `Nothing was sent: ${problem()?.parentElement?.textContent}`;
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}

/** The lists in a response, found with no help from the model. */
function listsIn(value: unknown, depth = 3): unknown[][] {
  if (Array.isArray(value)) return value.length > 0 ? [value] : [];
  return typeof value === "object" && value && depth > 0
    ? Object.values(value).flatMap((item) => listsIn(item, depth - 1))
    : [];
}

function checkRows(answer: Exchange | undefined): string | undefined {
  if (!answer) return "Nothing was asked for.";
  const lists = listsIn(/^\s*[[{]/.test(answer.text ?? "") ? JSON.parse(answer.text ?? "") : undefined);
  const rows = [...(main()?.querySelectorAll("tbody tr, ul > li") ?? [])];
  if ((answer.status ?? 0) >= 400) return main()?.querySelector("[role=alert]") ? undefined : "It hides an error.";
  if (lists.length === 0) return main()?.querySelector("[role=alert]")?.textContent ?? undefined;
  const bare = (text: unknown) =>
    String(text)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  const shows = (row: Element | undefined, record: unknown) => {
    const values = leavesOf(record).filter(
      (value) => value != null && typeof value !== "boolean" && bare(value) !== "",
    );
    return values.length === 0 || values.some((value) => bare(row?.textContent).includes(bare(value)));
  };
  const isShown = (list: unknown[]) =>
    rows.length >= Math.min(list.length, 25) && list.slice(0, 25).every((record, at) => shows(rows[at], record));
  return lists.some(isShown)
    ? undefined
    : `It shows "${main()?.innerText.slice(0, 200)}" for ${answer.text?.slice(0, 200)}`;
}

function listedUrl({ route, keys }: NonNullable<Visit["listed"]>, answer = ""): string {
  const data: unknown = /^\s*[[{]/.test(answer) ? JSON.parse(answer) : undefined;
  const valueAt = (path: string[]) => path.reduce((value, key) => Object(value)[key], data);
  return keys.reduce(
    (url, { param, path }) => url.replace(`:${param}`, encodeURIComponent(String(valueAt(path)))),
    route,
  );
}

/** Undefined when all is well. */
export async function visit(plan: Visit, types: NamedTypes): Promise<string | undefined> {
  await open(plan.url);
  if (plan.listed) await open(listedUrl(plan.listed, exchanges[0]?.text));
  const heading = main()?.querySelector("h1")?.textContent;
  if (!heading || /^(Page not found|Something went wrong)$/.test(heading))
    return main()?.innerText ?? "Nothing rendered";
  if (["create", "edit", "action"].includes(plan.type)) return submit(plan, types);
  const isWaiting = plan.type === "list" && exchanges.length === 0;
  const refusal = isWaiting
    ? await submit({ ...plan, everything: false }, types)
    : exchanges[0] && refusalOf(exchanges[0]);
  return refusal ?? (plan.type === "list" ? checkRows(exchanges[0]) : undefined);
}
