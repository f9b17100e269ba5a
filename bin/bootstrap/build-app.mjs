import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root, runTool, say } from "./shell.mjs";

const output = path.join(root, ".next");

/**
 * Turbopack imports each outside package through a link with a hashed name, such as `sharp-20c6a5da84e2135f`.
 * `npm pack` drops links, so the imports are given the packages' own names instead.
 */
function importPackagesByName() {
  const links = path.join(output, "node_modules");
  if (!existsSync(links)) return;
  const names = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(path.join(links, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const file of readdirSync(path.join(output, "server"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    const full = path.join(output, "server", file);
    const code = readFileSync(full, "utf8");
    const renamed = names.reduce((text, name) => text.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, "")), code);
    if (renamed !== code) writeFileSync(full, renamed);
  }
  rmSync(links, { recursive: true });
}

export function buildApp() {
  say("Building the app. This takes about a minute, and happens again only when the source changes.");
  runTool("next", ["build"], "quiet", { NODE_ENV: "production" });
  // Vercel ships the files that the build traced, links included.
  if (!process.env.VERCEL) importPackagesByName();
}
