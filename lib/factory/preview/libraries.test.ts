import { readFileSync } from "node:fs";
import { parseSync } from "oxc-parser";
import { expect, it } from "vitest";
import { packagePath } from "@/lib/platform/package-root";
import { crud, modelOf, openapi, TREE } from "@/tests/support/openapi";
import { emitReact } from "../react/emit";
import { resolveTheme } from "../theme/resolve";

declare const previewLibraries: Record<string, Record<string, unknown> | undefined>;

it("bundles every name that a generated app imports from a package, icons too", async () => {
  await import(`data:text/javascript;base64,${readFileSync(packagePath("dist", "preview", "libraries.js"), "base64")}`);
  const model = await modelOf(openapi({ ...crud("/invoices", TREE), ...crud("/pets", TREE) }));
  const imported = emitReact(model, resolveTheme({}).theme)
    .filter(({ path }) => /^src\/.*\.tsx?$/.test(path))
    .flatMap(({ path, content }) => parseSync(path, String(content)).module.staticImports)
    .filter(({ moduleRequest }) => !moduleRequest.value.startsWith("."))
    .flatMap(({ moduleRequest, entries }) =>
      entries.flatMap(({ isType, importName }) =>
        isType ? [] : [[moduleRequest.value, importName.name ?? "default"]],
      ),
    );
  expect(imported).toContainEqual(["lucide-react", "PawPrint"]);
  expect(imported.filter(([from = "", name = ""]) => previewLibraries[from]?.[name] === undefined)).toEqual([]);
});
