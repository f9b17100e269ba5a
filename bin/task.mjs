// The npm scripts other than `start`: each says what it needs built, and what it then runs.
import { bootstrap } from "./bootstrap/bootstrap.mjs";
import { runTool } from "./bootstrap/shell.mjs";

const [name = "", ...args] = process.argv.slice(2);

const QUICK = ["--project=unit", "--project=integration"];

/** @type {Record<string, {needs: import("./bootstrap/steps.mjs").StepName[], isolated?: boolean, run: string[][]}>} */
const TASKS = {
  build: { needs: ["bundles", "app"], run: [] },
  test: {
    needs: ["bundles", "app", "chromium", "python"],
    isolated: true,
    run: [
      ["vitest", "run", ...QUICK],
      // The other browser tests would take it past ten minutes. `test:e2e` and CI run them all.
      ["playwright", "test", "--project=e2e", "whole-path", "sign-in", "mcp-"],
    ],
  },
  "test:unit": { needs: ["bundles", "cards", "python"], isolated: true, run: [["vitest", "run", ...QUICK, ...args]] },
  "test:e2e": {
    needs: ["bundles", "app", "chromium", "python"],
    isolated: true,
    run: [["playwright", "test", "--project=e2e", ...args]],
  },
  "test:hosting": {
    needs: ["bundles", "app", "chromium"],
    isolated: true,
    run: [
      ["vitest", "run", "--project=hosting"],
      ["playwright", "test", "--project=pair", ...args],
    ],
  },
  faults: { needs: ["bundles", "app"], isolated: true, run: [["tsx", "tests/faults/main.ts", ...args]] },
  "test:package": {
    needs: ["bundles", "app", "chromium"],
    isolated: true,
    run: [["playwright", "test", "--project=package", "--workers=1", ...args]],
  },
  bench: { needs: ["bundles", "app", "chromium"], isolated: true, run: [["tsx", "tests/bench/main.ts", ...args]] },
  eval: {
    needs: ["bundles", "app", "chromium", "python"],
    isolated: true,
    run: [["tsx", "tests/evals/main.ts", ...args]],
  },
  lint: {
    needs: ["client"],
    run: [
      ["oxlint", "--deny-warnings"],
      ["oxfmt", "--check"],
      ["depcruise", "app", "components", "lib", "proxy.ts"],
      ["ruff", "check"],
      ["ruff", "format", "--check"],
    ],
  },
  format: { needs: [], run: [["oxfmt"], ["ruff", "format"]] },
  typecheck: { needs: ["client"], run: [["tsc"], ["tsc", "-p", "templates/react"], ["ty", "check"]] },
  migration: { needs: ["client"], run: [["tsx", "prisma/create-migration.ts", ...args]] },
};

// Tests must never reach a developer's own database, or spend their model credits.
const SETTINGS =
  /^(ANTHROPIC|CLAUDE|CHAT|OPENROUTER|LLM|IMAGE|GOOGLE|DATABASE|MCP|S3|OTEL|X_IPE)_|^(PORT|HOST)$|^LAUNCHLOOM_(?!ROOT|CHROMIUM|PYTHON|POSTGRES_BIN)/;

if (name === "prepare") {
  // npm also runs this for an install inside the checkout, which needs no build: only packing does.
  const isLocalInstall =
    process.env.npm_command !== "pack" &&
    process.env.npm_command !== "publish" &&
    process.env.INIT_CWD === process.cwd();
  if (!isLocalInstall)
    await bootstrap(["bundles", "app"], async () => (await import("./bootstrap/build-bundles.mjs")).pruneBundles(0));
} else {
  const task = TASKS[name];
  if (!task) throw new Error(`There is no task "${name}". Choose from: ${Object.keys(TASKS).join(", ")}.`);
  if (task.isolated)
    for (const variable of Object.keys(process.env)) if (SETTINGS.test(variable)) delete process.env[variable];
  await bootstrap(task.needs, async () => {
    for (const [tool = "", ...toolArgs] of task.run) {
      if (tool === "ruff" || tool === "ty")
        await (await import("./bootstrap/python.mjs")).checkTemplate(tool, toolArgs);
      else runTool(tool, toolArgs, "inherit");
    }
  });
}
