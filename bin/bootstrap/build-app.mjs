import { runTool, say } from "./shell.mjs";

export function buildApp() {
  say("Building the app. This takes about a minute, and happens again only when the source changes.");
  runTool("next", ["build"], "quiet", { NODE_ENV: "production" });
}
