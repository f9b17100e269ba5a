import { readFile } from "node:fs/promises";
import { packagePath } from "@/lib/platform/package-root";
import type { UiModel } from "../model/schema";
import type { OutputFiles } from "../protocol/manifest";
import { emitReact } from "../react/emit";
import type { Theme } from "../theme/schema";
import { bundleApp, type Project } from "./bundle";
import { planSamples } from "./plan";
import { compileStyles } from "./styles";

const FOLDER = "react/";

/** The run's own React project. The two targets look alike, so a run that has only the other gets one for this. */
function projectOf(files: OutputFiles, model: UiModel, theme: Theme): Project {
  const own = [...files].filter(([path]) => path.startsWith(FOLDER));
  if (own.length > 0) return new Map(own.map(([path, content]) => [path.slice(FOLDER.length), content]));
  return new Map(emitReact(model, theme).map(({ path, content }) => [path, content]));
}

/** Most of a large model's bytes are descriptions, which no sample needs. */
const withoutDescriptions = (key: string, value: unknown) =>
  key === "description" && typeof value === "string" ? undefined : value;

// esbuild escapes "</script", but "<!--" would also change how the HTML parser finds a script's end.
const inScript = (code: string) => code.replaceAll("<!--", "\\x3C!--");

/** One page that holds the app, its libraries, styles, fonts and logo, and an API of sample records. */
export async function buildPreview(files: OutputFiles, model: UiModel, theme: Theme): Promise<string> {
  const project = projectOf(files, model, theme);
  const [app, styles, libraries] = await Promise.all([
    bundleApp(project),
    compileStyles(project, theme),
    readFile(packagePath("dist", "preview", "libraries.js"), "utf8"),
  ]);
  const title = model.app.name.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const samples = JSON.stringify(planSamples(model), withoutDescriptions).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${styles.replace(/<\/style/gi, "<\\/style")}</style>
</head>
<body>
<div id="root"></div>
<script type="application/json" id="samples">${samples}</script>
<script>${inScript(libraries)}</script>
<script>${inScript(app)}</script>
</body>
</html>
`;
}
