import type { Page, UiModel } from "../model/schema";
import { assemble, type EmittedFile, escapeMarkup, faviconOf, logoFileOf, templateOf } from "../targets/project";
import type { Theme } from "../theme/schema";
import { emitTailwindConfig } from "../theme/tailwind-config";
import { apiFiles } from "./api";
import { indexProject, type Project } from "./app";
import { compileStyles, vendoredFiles } from "./assets";
import { emitConfig } from "./config";
import { emitForms, emitOptions } from "./fields";
import { Module } from "./module";
import { detailPage } from "./pages/detail";
import { actionPage, createPage, editPage, finderPage } from "./pages/forms";
import { indexPage } from "./pages/links";
import { listPage } from "./pages/list";
import { PageCode, type PageParts } from "./pages/page-code";

function partsOf(code: PageCode, page: Page): PageParts {
  switch (page.type) {
    case "list":
      return listPage(code, page);
    case "detail":
      return detailPage(code, page);
    case "create":
      return createPage(code, page);
    case "edit":
      return editPage(code, page);
    case "action":
      return actionPage(code, page);
    case "finder":
      return finderPage(code, page);
    case "index":
      return indexPage(code, page);
  }
}

/** A template for each page, and for each resource a module of its pages' handlers. */
function pageFiles(project: Project): [string, string][] {
  const files: [string, string][] = [];
  for (const [resource, pages] of Map.groupBy(project.model.pages, (page) => page.resource)) {
    const module = new Module(project);
    const handlers = pages.map((page) => {
      const code = new PageCode(module, page);
      const parts = partsOf(code, page);
      files.push([`templates/pages/${page.pageId}.html`, code.template(parts)]);
      return code.handler(parts);
    });
    const router = `router = ${module.use("Router")}()`;
    const source = [`${module.imports()}\n\n${router}`, ...handlers].join("\n\n\n");
    files.push([`routes/${project.moduleName(resource)}.py`, `${source}\n`]);
  }
  return files;
}

/** A complete FastAPI project, sorted by path. The same model and theme give the same bytes. */
export async function emitHtmx(model: UiModel, theme: Theme): Promise<EmittedFile[]> {
  const [project, template, logo] = [indexProject(model), templateOf("htmx"), logoFileOf(theme)];
  const generated = new Map([
    ...apiFiles(project),
    ...pageFiles(project),
    ["forms.py", emitForms(project)],
    ["options.py", emitOptions(project)],
    ["config.py", emitConfig(project, theme, logo)],
    ["README.md", (template.get("README.md") ?? "").replace(/^# .*/, () => `# ${escapeMarkup(model.app.name)}`)],
    // Not a file of the template, because npm leaves files of this name out of a package.
    [".gitignore", "__pycache__/\n.env\n.sessions.sqlite3*\n.venv/\n"],
    ["tailwind.config.js", emitTailwindConfig(theme)],
    ["static/app.css", await compileStyles(template, theme)],
    ["static/icon.svg", faviconOf(theme, model.app.name)],
    ...vendoredFiles(theme),
  ]);
  if (logo && theme.logo) generated.set(`static/${logo}`, theme.logo.bytes);
  return assemble(template, generated);
}
