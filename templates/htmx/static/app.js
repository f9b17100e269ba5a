// Conveniences on top of htmx. Every link and form works without them.

const { cookiePrefix, home } = document.documentElement.dataset;

/** @param {string} name @param {string} value */
function remember(name, value) {
  const path = home?.replace(/(?<=.)\/$/, "");
  document.cookie = `${cookiePrefix}${name}=${encodeURIComponent(value)}; path=${path}; max-age=31536000; samesite=lax`;
}

/** @param {ParentNode | null | undefined} root @param {string} selector @returns {HTMLInputElement[]} */
const all = (root, selector) => Array.from(root?.querySelectorAll(selector) ?? []);

/**
 * Listens on the document, so that it also serves what htmx swaps in.
 * @template {Event} [Kind=KeyboardEvent]
 * @param {string} type @param {string} selector @param {(element: HTMLInputElement, event: Kind) => void} listener
 */
function on(type, selector, listener) {
  const dispatch = (/** @type {Event} */ event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) listener(/** @type {HTMLInputElement} */ (element), /** @type {Kind} */ (event));
  };
  document.addEventListener(type, dispatch, true);
}

/** The item that an arrow key leads to. @param {HTMLElement[]} items @param {number} from @param {KeyboardEvent} event */
function stepped(items, from, event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return undefined;
  event.preventDefault();
  return items[Math.max(0, Math.min(items.length - 1, from + step))];
}

// What has just been drawn.

function enhance() {
  for (const time of all(document, "time:not([data-local])")) {
    const text = time.getAttribute("datetime") ?? "";
    const hasTime = text.includes("T");
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: hasTime ? "short" : undefined });
    time.textContent = new Date(hasTime ? text : `${text}T00:00`).toLocaleString(undefined, style);
    time.dataset.local = "";
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    if (!dialog.open || dialog.matches(":modal")) continue;
    dialog.open = false;
    dialog.showModal();
  }
  for (const image of document.querySelectorAll("img")) if (image.complete) settle(image);
}

/** @param {Element} image */
function settle(image) {
  if (!(image instanceof HTMLImageElement)) return;
  const { src: href, naturalWidth, naturalHeight, dataset } = image;
  // A wide logo spells a name already, and leaves no room for another.
  if ("logo" in dataset && naturalWidth > naturalHeight * 2.5) image.nextElementSibling?.classList.add("sr-only");
  if (!dataset.address || naturalWidth > 0 || !image.currentSrc) return;
  const link = { href, textContent: dataset.address, target: "_blank", rel: "noreferrer", className: "link relative" };
  image.replaceWith(Object.assign(document.createElement("a"), link));
}

remember("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
// Not scrollIntoView, which would also move the point from which the Tab key starts.
const below = (all(document, "aside [aria-current]")[0]?.getBoundingClientRect().bottom ?? 0) - innerHeight;
if (below > 0) all(document, "aside nav")[0]?.scrollBy(0, below + innerHeight / 2);
enhance();
on("load", "img", settle);
on("error", "img", settle);
document.addEventListener("htmx:afterSettle", enhance);
let wasUnfolded = false;
on("htmx:beforeSwap", "#form", (form) => (wasUnfolded = form.querySelector("form details[open]") !== null));
on("htmx:afterSettle", "#form", (form, event) => {
  if (event.target !== form) return;
  if (wasUnfolded) form.querySelector("form details")?.setAttribute("open", "");
  const field = form.querySelector("[data-error]")?.closest(":has(input, select, textarea, button)");
  all(field, "input:not([type=hidden]), select, textarea, button")[0]?.focus();
  field?.scrollIntoView({ block: "nearest" });
  form.querySelector("[aria-label=Result] h2")?.scrollIntoView({ block: "nearest" });
});
on("htmx:sendError", "body", () => all(document, "#offline")[0]?.showPopover());
on("htmx:beforeRequest", "body", () => all(document, "#offline")[0]?.hidePopover());

// The shell.

on("click", "button[name=theme]", (button, event) => {
  event.preventDefault();
  document.documentElement.dataset.theme = button.value;
  remember("theme", button.value);
  all(button.form, "button[name=theme]:not(:focus)")[0]?.focus();
});

on("input", "[data-find-page]", (input) => {
  const navigation = input.closest("[data-sidebar]");
  const wanted = input.value.trim().toLowerCase();
  for (const link of all(navigation, "nav a")) {
    const section = link.closest("details")?.querySelector("summary")?.textContent?.trim() ?? "";
    link.hidden = !`${section} ${link.textContent?.trim()}`.toLowerCase().includes(wanted);
  }
  for (const section of navigation?.querySelectorAll("details") ?? []) {
    section.hidden = !section.querySelector("a:not([hidden])");
    section.open = wanted !== "" || section.querySelector("[aria-current]") !== null;
  }
});

on("keydown", "[role=menu], [aria-haspopup=menu]", (element, event) => {
  const items = all(element.role === "menu" ? element : element.nextElementSibling, "[role=menuitem]");
  stepped(
    items,
    items.findIndex((item) => item.matches(":focus")),
    event,
  )?.focus();
});

on("click", "dialog [data-cancel]", (button, event) => {
  event.preventDefault();
  button.closest("dialog")?.close();
});

// Forms.

on("submit", "form", (form, event) => {
  // A browser sends a half-typed number or date as empty, which would clear the value.
  const unfinished = all(form, "input").find((input) => input.validity.badInput);
  if (!unfinished) return;
  event.preventDefault();
  event.stopPropagation();
  unfinished.reportValidity();
});

on("input", "input[type=color]", (picker) => {
  const [text] = all(picker.parentElement, "input");
  if (text) text.value = picker.dataset.hash + picker.value.slice(1);
});

/** @param {HTMLInputElement} input @param {string} value @param {string} label */
function addChip(input, value, label) {
  const template = input.closest("[data-field]")?.querySelector("template");
  const chip = template?.content.firstElementChild?.cloneNode(true);
  if (!(chip instanceof HTMLElement)) return;
  chip.firstElementChild?.append(label);
  for (const box of all(chip, "input")) Object.assign(box, { value, ariaLabel: label });
  template?.before(chip);
  input.value = "";
}

on("change", ".chip input", (box) => box.closest(".chip")?.remove());
on("keydown", "[data-tags]", (input, event) => {
  if (event.key === "Backspace" && !input.value) all(input.parentElement, ".chip").at(-1)?.remove();
  if (event.key !== "Enter" || !input.value || event.isComposing) return;
  event.preventDefault();
  addChip(input, input.value, input.value);
});

// Relation pickers. htmx fills the panel after the input with choices.

/** @param {HTMLInputElement} input @param {boolean} open */
function showChoices(input, open) {
  input.ariaExpanded = String(open);
  input.removeAttribute("aria-activedescendant");
}

/** @param {HTMLInputElement} option */
function choose(option) {
  const field = option.closest("[data-field]");
  const [[input], [chosen]] = [all(field, "[role=combobox]"), all(field, "input[type=hidden]")];
  if (!input) return;
  if (chosen) [chosen.value, input.value] = [option.value, option.title];
  else addChip(input, option.value, option.title);
  showChoices(input, false);
}

on("click", "[role=combobox]", (input) => showChoices(input, true));
on("input", "[role=combobox]", (input) => showChoices(input, true));
on("focusout", "[role=combobox]", (input) => showChoices(input, false));
// The input keeps the focus, so that pressing a choice or the scroll bar does not close the list.
on("mousedown", "[role=listbox]", (_, event) => event.preventDefault());
on("click", "[role=option]", choose);
on("keydown", "[role=combobox]", (input, event) => {
  const options = all(input.parentElement, "[role=option]");
  const active = options.find((option) => option.id === input.getAttribute("aria-activedescendant"));
  const next = stepped(options, active ? options.indexOf(active) : -1, event);
  if (next) {
    showChoices(input, true);
    input.setAttribute("aria-activedescendant", next.id);
    for (const option of options) option.ariaSelected = String(option === next);
    next.scrollIntoView({ block: "nearest" });
  } else if (input.ariaExpanded === "true" && (event.key === "Enter" || event.key === "Escape")) {
    event.preventDefault();
    if (active && event.key === "Enter") choose(active);
    else showChoices(input, false);
  }
});
