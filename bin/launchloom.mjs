#!/usr/bin/env node
import { bootstrap } from "./bootstrap/bootstrap.mjs";

const args = process.argv.slice(2);
const serves = args[0] === "start" && !["--help", "-h"].some((flag) => args.includes(flag));
// In development Next.js builds the pages itself, but not the cards.
const pages = args.includes("--dev") ? "cards" : "app";

await bootstrap(
  serves ? ["bundles", pages] : ["bundles"],
  () => import(new URL("../dist/cli.mjs", import.meta.url).href),
);
