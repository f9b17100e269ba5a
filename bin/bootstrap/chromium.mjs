import { installFromDebian } from "./debian.mjs";
import { BootstrapError, root, say, succeeds } from "./shell.mjs";

/** Asks the product's own search, so that tests use the browser that it would. */
function productFindsChromium() {
  const check = 'import("./lib/platform/chromium.ts").then((m) => process.exit(m.findChromium() ? 0 : 1))';
  return succeeds(process.execPath, ["--import", "tsx", "-e", check], { cwd: root, shell: false });
}

/** For tests: finds Chromium, or installs the system's package, or failing that Playwright's own build. */
export async function ensureChromium() {
  if (productFindsChromium()) return;
  if (process.env.LAUNCHLOOM_CHROMIUM) throw new BootstrapError("LAUNCHLOOM_CHROMIUM does not name a program.");
  say("Installing Chromium for the tests.");
  for (const browser of ["chromium-headless-shell", "chromium"])
    if (installFromDebian([browser, "fonts-liberation"]) && productFindsChromium()) return;
  if (!succeeds("npx", ["playwright", "install", "--no-shell", "chromium"])) {
    throw new BootstrapError("Chromium could not be installed. Install it, or name it in LAUNCHLOOM_CHROMIUM.");
  }
  process.env.LAUNCHLOOM_CHROMIUM = (await import("playwright-core")).chromium.executablePath();
}
