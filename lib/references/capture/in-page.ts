// These functions are sent to the page as text. They may use nothing from outside their own bodies, and may not
// name an inner function, since bundlers wrap those in a helper that the page lacks.

declare global {
  interface Window {
    launchloomWatch?: { timers: Set<number>; startupEndsAt: number; changedAt: number; watchesScroll: boolean };
  }
}

/** Runs before the page's own scripts, and notes what they are still waiting for. */
export function watchActivity(): void {
  const watch = { timers: new Set<number>(), startupEndsAt: 0, changedAt: 0, watchesScroll: false };
  window.launchloomWatch = watch;
  new MutationObserver(() => (watch.changedAt = performance.now())).observe(document, {
    childList: true,
    subtree: true,
  });
  const schedule = window.setTimeout.bind(window);
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(_target, _self, [handler, delay = 0, ...rest]) {
      const id = schedule(handler, delay, ...rest);
      if (delay <= 600 && document.readyState !== "complete") {
        watch.startupEndsAt = Math.max(watch.startupEndsAt, performance.now() + Number(delay));
      }
      if (delay <= 3000) {
        watch.timers.add(id);
        schedule(() => watch.timers.delete(id), delay);
      }
      return id;
    },
  });
  window.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct(target, args, derived) {
      watch.watchesScroll = true;
      return Reflect.construct(target, args, derived);
    },
  });
}

export function readActivity() {
  const { timers, startupEndsAt = 0, changedAt = 0 } = window.launchloomWatch ?? {};
  // Some pages keep themselves unseen until a script fades them in.
  const isShown = document.body?.checkVisibility({ opacityProperty: true }) ?? false;
  const textLength = isShown ? document.body.innerText.trim().length : 0;
  const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const isVeil =
    middle &&
    getComputedStyle(middle).position === "fixed" &&
    middle.clientHeight >= innerHeight &&
    !middle.textContent?.trim();
  const isCovered =
    isVeil || middle?.closest("[class*=preloader], [id*=preloader], [class*=skeleton], [aria-busy=true]");
  const hasGap = document.querySelector(":is(#root, #app, #__next, main):empty");
  const isSparse = textLength < (document.querySelector("h1, h2, h3") ? 100 : 500);
  return {
    state: document.readyState,
    elements: document.getElementsByTagName("*").length,
    /** It has no more to say than "Loading…". */
    isEmpty: textLength < 15,
    /** Its scripts may have yet to fill it. */
    mayBeShell: document.scripts.length > 0 && Boolean(isSparse || isCovered || hasGap),
    timers: timers?.size ?? 0,
    /** A short timer that was set during loading has yet to fire. */
    isStarting: performance.now() < startupEndsAt,
    quietMs: performance.now() - changedAt,
  };
}

/** Scrolls down and back where the page holds content until it is scrolled to. */
export async function revealContent(maxHeight: number): Promise<void> {
  for (const image of document.querySelectorAll("img[loading=lazy]")) image.setAttribute("loading", "eager");
  if (!window.launchloomWatch?.watchesScroll && !document.querySelector("[data-aos], [data-src], .wow")) return;
  const end = Math.min(document.documentElement.scrollHeight, maxHeight) - innerHeight;
  if (end <= 0) return;
  for (let top = innerHeight; top < end + innerHeight; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  scrollTo({ top: 0, behavior: "instant" });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** Ends fades and transitions, and gives the variables that may name a colour and a sign of the theme in force. */
export function readTheme(): { variables: [string, string][]; signature: string } {
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate !== 0 && Number.isFinite(animation.effect?.getComputedTiming().endTime))
      animation.finish();
  }
  const body = document.body ?? document.documentElement;
  const variables = [...body.computedStyleMap()]
    .filter(([name]) => /^--.*(?:primary|brand|secondary|accent)/i.test(name))
    .map(([name, value]): [string, string] => [name, String(value)]);
  const outermost = [document.documentElement, body, ...document.querySelectorAll("body > *, body > * > *, main")];
  const styles = outermost.slice(0, 60).map((element) => getComputedStyle(element));
  return { variables, signature: styles.map((style) => style.color + style.backgroundColor).join() };
}

/** A tall screenshot resizes the window, which would catch menus and drawers halfway through a transition. */
export function stopTransitions(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::before, ::after { transition: none !important }");
  document.adoptedStyleSheets.push(sheet);
}

/** Sets the switches that themes are commonly keyed on. A page with no dark theme ignores them. */
export function switchToDark(): void {
  const toggle = ["aria-label", "title", "id"].flatMap((name) => [`[${name}*=theme i]`, `[${name}*=dark i]`]).join();
  const hasToggle = document.querySelector(`:is(button, a, input):is(${toggle}), [data-bs-theme-value]`);
  // Bootstrap ships a dark theme whether or not the site offers it.
  const attributes = [
    "data-theme",
    "data-mode",
    "data-color-mode",
    "data-color-scheme",
    ...(hasToggle ? ["data-bs-theme"] : []),
  ];
  for (const root of [document.documentElement, document.body]) {
    root?.classList.remove("light", "light-mode", "light-theme", "theme-light");
    root?.classList.add("dark", "dark-mode", "dark-theme", "theme-dark");
    for (const name of attributes) root?.setAttribute(name, "dark");
  }
}

/** The `@font-face` rules that are written in the page or added by its scripts. */
export function inlineFontRules(): string {
  const sheets = [...document.styleSheets, ...document.adoptedStyleSheets].filter((sheet) => !sheet.href);
  const rules = sheets.flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText);
  return rules.filter((rule) => rule.includes("@font-face")).join("\n");
}
