// Runs in the browser: opens a page of a generated app, uses it, and says what went wrong.
import type { NamedTypes } from "../../../lib/factory/model/resolve";
import type { Input, Page } from "../../../lib/factory/model/schema";
import { fillFields, swapped, until } from "./fill-form";
import { type Exchange, listedUrl, refusalOf } from "./verdicts";

export interface Visit {
  type: Page["type"];
  url: string;
  /** Of its form, or its list's filters. */
  inputs: Input[];
  everything: boolean;
  /** The route to open instead, and where the first answer holds its keys. */
  listed?: { route: string; keys: { param: string; path: string[] }[] };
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
const pageForm = () => main()?.querySelector<HTMLFormElement>("form:has(button[type=submit])");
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

/** Fills the page's form in, or says that it has none. */
export async function fill({ inputs, everything }: Visit, types: NamedTypes): Promise<string | undefined> {
  const form = pageForm();
  if (!form) return `No form: ${main()?.querySelector("[role=alert]")?.textContent}`;
  for (const fold of form.querySelectorAll("details")) fold.open = true;
  await fillFields(form, inputs, { types, everything });
  return undefined;
}

/** In an HTMX app: sends the form, stays on the page, and gives what it then complains of. */
export async function send(): Promise<string> {
  document.addEventListener("htmx:beforeOnLoad", (event) => {
    if ((event as CustomEvent).detail.xhr.getResponseHeader("HX-Redirect")) event.preventDefault();
  });
  for (const button of ["button[type=submit]", "[role=alertdialog] button:last-of-type"]) {
    main()?.querySelector<HTMLElement>(button)?.click();
    await swapped();
  }
  if (main()?.textContent?.includes("This page cannot be shown")) return "crashed";
  return main()?.querySelector("[data-error], [role=alert]")?.parentElement?.textContent ?? "";
}

async function submit(plan: Visit, types: NamedTypes): Promise<string | undefined> {
  const missing = await fill(plan, types);
  const form = pageForm();
  if (missing || !form) return missing;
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

export function checkRows(answer: Exchange | undefined): string | undefined {
  if (!answer) return "Nothing was asked for.";
  const lists = listsIn(/^\s*[[{]/.test(answer.text ?? "") ? JSON.parse(answer.text ?? "") : undefined);
  const rows = [...(main()?.querySelectorAll("tbody tr, ul > li") ?? [])].filter((row) => row.checkVisibility());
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

export function brokenPage(): string | undefined {
  const heading = main()?.querySelector("h1")?.textContent;
  if (!heading || /^(Page not found|Something went wrong)$/.test(heading))
    return main()?.innerText ?? "Nothing rendered";
  return undefined;
}

/** Undefined when all is well. */
export async function visit(plan: Visit, types: NamedTypes): Promise<string | undefined> {
  await open(plan.url);
  if (plan.listed) await open(listedUrl(plan.listed, exchanges[0]?.text));
  const broken = brokenPage();
  if (broken) return broken;
  if (["create", "edit", "action"].includes(plan.type)) return submit(plan, types);
  const isWaiting = plan.type === "list" && exchanges.length === 0;
  const refusal = isWaiting
    ? await submit({ ...plan, everything: false }, types)
    : exchanges[0] && refusalOf(exchanges[0]);
  return refusal ?? (plan.type === "list" ? checkRows(exchanges[0]) : undefined);
}
