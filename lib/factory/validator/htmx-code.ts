import type { UiModel } from "../model/schema";
import type { Finding } from "./finding";
import { checkClasses } from "./htmx-classes";
import { checkFields } from "./htmx-fields";
import { checkFiles, checkRoutes, readHandlers } from "./htmx-pages";
import { checkJinja, checkPython } from "./htmx-syntax";

/** Stage 5 for the HTMX project. Paths are within it. */
export function checkHtmx(
  project: { path: string; content: string | Uint8Array; fixed: boolean }[],
  model: UiModel,
): Finding[] {
  const files = new Map(project.map(({ path, content }) => [path, typeof content === "string" ? content : ""]));
  const handlers = readHandlers(files);
  // Our own checks have parsed the files that are copied unchanged. Their classes still depend on the tokens.
  const syntax = project.flatMap(({ path, fixed }) => {
    const check = fixed ? undefined : path.endsWith(".py") ? checkPython : path.endsWith(".html") && checkJinja;
    return (check && check(path, files.get(path) ?? "")) || [];
  });
  return [
    ...checkFiles(files, model),
    ...checkFields(files, handlers, model),
    ...checkClasses(files),
    ...syntax,
    ...checkRoutes(files, handlers, model),
  ];
}
