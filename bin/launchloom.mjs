#!/usr/bin/env node
import { bootstrap } from "./bootstrap/bootstrap.mjs";

const args = process.argv.slice(2);
const servesPages = args[0] === "start" && !["--help", "-h", "--dev"].some((flag) => args.includes(flag));

await bootstrap(
  servesPages ? ["bundles", "app"] : ["bundles"],
  () => import(new URL("../dist/cli.mjs", import.meta.url).href),
);
