import { accessSync, constants } from "node:fs";
import path from "node:path";

// The headless shell starts in a fraction of the time, having no interface of its own to load.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const APPLICATIONS = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The browser that `LAUNCHLOOM_CHROMIUM` names, or else the first one on PATH. */
export function findChromium(env: Record<string, string | undefined> = process.env): string | undefined {
  if (env.LAUNCHLOOM_CHROMIUM) return [env.LAUNCHLOOM_CHROMIUM].find(isExecutable);
  const folders = (env.PATH ?? "").split(path.delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  return [...onPath, ...APPLICATIONS].find(isExecutable);
}
