// Runs in the browser, where filling a form takes milliseconds rather than a round trip for each input.
import { type NamedTypes, resolveType } from "../../../lib/factory/model/resolve";
import type { Field, ValueType } from "../../../lib/factory/model/schema";

/** Optional objects and lists are added down to this depth. */
const OPTIONAL_DEPTH = 2;
const CONTROLS = "fieldset, input:not([type=hidden], .chip *), select, textarea";

export interface Filling {
  types: NamedTypes;
  /** Otherwise only what is required. */
  everything: boolean;
}

export async function until<Value>(find: () => Value, limit = 10_000): Promise<Value> {
  const end = Date.now() + limit;
  while (!find() && Date.now() < end) await new Promise((resolve) => setTimeout(resolve, 10));
  return find();
}

/** React renders what an event changed in a microtask, and htmx once its request is answered. */
export async function swapped(): Promise<void> {
  await until(() => !document.querySelector(".htmx-request"));
}

/** The field's name, or null for the whole of what holds it. In an HTMX app an input is named by its whole path. */
function nameOf(control: Element): string | null {
  const name = control.getAttribute("name");
  if (name === null || !("htmx" in window)) return name;
  const isPayload = name === "body" && control.closest("form[method=post]");
  return isPayload ? null : decodeURIComponent(name.split(".").at(-1) ?? "") || null;
}

async function press(element: HTMLElement | null | undefined): Promise<void> {
  element?.click();
  await swapped();
}

async function enter(element: Element | undefined, value: string): Promise<void> {
  if (!element) throw new Error("An input is missing.");
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), "value")?.set?.call(element, value);
  element.dispatchEvent(new Event(element instanceof HTMLSelectElement ? "change" : "input", { bubbles: true }));
  await swapped();
}

function own<Found extends HTMLElement>(scope: Element, selector: string): Found[] {
  const holderOf = (element: Element) => element.parentElement?.closest("form, fieldset, [role=group]");
  // htmx replaces a section whenever it changes.
  const present = scope.isConnected ? scope : (document.getElementById(scope.id) ?? scope);
  return [...present.querySelectorAll<Found>(selector)].filter((element) => holderOf(element) === present);
}

function textFor(type: ValueType, example?: unknown): string {
  if (type.kind === "array") return textFor(type.items);
  if (type.kind === "union") return textFor(type.variants[0]!.type);
  if (type.kind === "object" || type.kind === "map" || type.kind === "ref") return "{}";
  return String("valid" in type ? type.valid : (example ?? "sample"));
}

async function pickRelation(input: HTMLInputElement, type: ValueType): Promise<void> {
  input.focus();
  input.dispatchEvent(new Event("focus"));
  await press(input);
  const option = () => input.parentElement?.querySelector<HTMLElement>("[role=option]");
  await until(() => option() ?? !input.parentElement?.textContent?.includes("Loading"));
  if (option()) return press(option());
  if (!input.value) await enter(input, textFor(type));
  input.blur();
}

async function fillInput(input: HTMLInputElement, type: ValueType, example: unknown): Promise<void> {
  if (input.role === "combobox") return pickRelation(input, type);
  if (input.type === "checkbox") return press(input);
  if (input.type !== "file") {
    const moments: Record<string, string> = { date: "2024-05-06", "datetime-local": "2024-05-06T07:08", time: "07:08" };
    return enter(input, moments[input.type] ?? textFor(type, example));
  }
  const transfer = new DataTransfer();
  transfer.items.add(new File(["sample"], "sample.txt", { type: "text/plain" }));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

async function fillSection(section: HTMLElement, type: ValueType, filling: Filling, depth: number): Promise<void> {
  const add = () => own(section, "button[aria-label^='Add']")[0];
  if (type.kind === "object") {
    await press(add());
    return fillFields(section, type.fields, filling, depth + 1);
  }
  if (type.kind === "union") {
    await enter(own(section, "select")[0], "0");
    const variant = resolveType(filling.types, type.variants[0]!.type);
    const [, control] = own(section, CONTROLS);
    const hasOwnFields = variant.kind === "object" && (!control || nameOf(control) !== null);
    return hasOwnFields
      ? fillFields(section, variant.fields, filling, depth + 1)
      : fillControl(control, { type: variant }, filling, depth);
  }
  if (type.kind !== "array" && type.kind !== "map") return;
  const box = own<HTMLInputElement>(section, "input[type=checkbox]")[0];
  if (box) return box.checked ? undefined : press(box);
  const rows = () => own(section, "[role=group]");
  while (rows().length < Math.max((type.kind === "array" && type.minItems) || 0, 1)) await press(add());
  for (const [index, row] of rows().entries()) {
    const controls = own(row, CONTROLS);
    if (type.kind === "map") await enter(controls[0], `key${index}`);
    await fillControl(controls.at(-1), { type: type.kind === "map" ? type.values : type.items }, filling, depth);
  }
}

async function fillControl(
  control: HTMLElement | undefined,
  field: Pick<Field, "type" | "example">,
  filling: Filling,
  depth: number,
) {
  const type = resolveType(filling.types, field.type);
  if (control instanceof HTMLFieldSetElement) await fillSection(control, type, filling, depth);
  else if (control instanceof HTMLInputElement) await fillInput(control, type, field.example);
  else if (control instanceof HTMLTextAreaElement) await enter(control, textFor(type, field.example));
  else if (control instanceof HTMLSelectElement)
    await enter(control, [...control.options].slice(1).find((option) => !option.disabled)?.value ?? "");
}

/** Finds each field's input by its name, and gives it a valid value. */
export async function fillFields(
  scope: Element,
  fields: (Field & { in?: string })[],
  filling: Filling,
  depth = 0,
): Promise<void> {
  const unfilled = own(scope, CONTROLS);
  for (const field of fields) {
    const name = field.in === "payload" ? null : field.name;
    const index = unfilled.findIndex((control) => nameOf(control) === name && control.getAttribute("type") !== "color");
    const [control] = index < 0 ? [] : unfilled.splice(index, 1);
    const isShallow = depth < OPTIONAL_DEPTH || !(control instanceof HTMLFieldSetElement);
    if (field.required || field.in === "payload" || (filling.everything && isShallow))
      await fillControl(control, field, filling, depth);
  }
}
