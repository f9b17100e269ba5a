#!/usr/bin/env node
import path from "node:path";
import { bootstrap } from "./bootstrap/bootstrap.mjs";
import { root } from "./bootstrap/shell.mjs";

const args = process.argv.slice(2);
const command = ["--help", "-h"].some((flag) => args.includes(flag)) ? "help" : args[0];
// In development Next.js builds the pages itself, but not the cards.
const pages = args.includes("--dev") ? "cards" : "app";
// These versions print a warning when a script requires an ES module.
const canRunScript = !/^(22\.12|23\.[0-4])\./.test(process.versions.node);

await bootstrap(command === "start" ? ["bundles", pages] : ["bundles"], async () =>
  command === "generate" && canRunScript
    ? (await import("./bootstrap/warm-script.mjs")).runWarm(path.join(root, "dist", "generate.cjs"))
    : import(new URL("../dist/cli.mjs", import.meta.url).href),
);
