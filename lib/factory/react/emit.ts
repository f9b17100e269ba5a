import type { Page, UiModel } from "../model/schema";
import { assemble, type EmittedFile, logoFileOf, templateOf } from "../targets/project";
import type { Theme } from "../theme/schema";
import { type App, indexApp } from "./app";
import { emitConfig, emitNavigation, emitRoutes } from "./app-files";
import { collectionDeclaration } from "./collections";
import { endpointDeclaration } from "./endpoints";
import { detailPage } from "./pages/detail";
import { actionPage, createPage, editPage, finderPage } from "./pages/forms";
import { indexPage } from "./pages/links";
import { listPage } from "./pages/list";
import { PageFile } from "./pages/page-file";
import { type Files, projectFiles } from "./project-files";
import { emitSharedFields, emitSharedOptions } from "./shared-fields";
import { SourceFile } from "./source-file";
import { emitTypes } from "./types";

function emitPage(app: App, page: Page): string {
  const file = new PageFile(app, page);
  switch (page.type) {
    case "list":
      return listPage(file, page);
    case "detail":
      return detailPage(file, page);
    case "create":
      return createPage(file, page);
    case "edit":
      return editPage(file, page);
    case "action":
      return actionPage(file, page);
    case "finder":
      return finderPage(file, page);
    case "index":
      return indexPage(file, page);
  }
}

function apiFiles(app: App): Files {
  const operations = Map.groupBy(app.model.operations, (operation) => operation.resource);
  return app.model.resources.flatMap((resource): Files => {
    const file = new SourceFile(app, app.apiModule(resource.id));
    const declarations = (operations.get(resource.id) ?? []).map((operation) => endpointDeclaration(file, operation));
    if (resource.listing) declarations.push(collectionDeclaration(file, resource, resource.listing));
    return declarations.length > 0 ? [[`src/${file.module}.ts`, file.print(declarations)]] : [];
  });
}

/** A complete Vite project, sorted by path. The same model and theme give the same bytes. */
export function emitReact(model: UiModel, theme: Theme): EmittedFile[] {
  const app = indexApp(model);
  const generated = new Map([
    ...projectFiles(model, theme),
    ...apiFiles(app),
    ["src/api/types.ts", emitTypes(app)],
    ["src/config.ts", emitConfig(app, theme, logoFileOf(theme))],
    ["src/navigation.ts", emitNavigation(app)],
    ["src/routes.ts", emitRoutes(app)],
  ]);
  for (const page of model.pages) generated.set(`src/pages/${page.pageId}.tsx`, emitPage(app, page));
  // Emitting one component can ask for others, which this loop then reaches too.
  for (const shared of app.sharedFields.values())
    generated.set(`src/${shared.module}.tsx`, emitSharedFields(app, shared));
  for (const shared of app.sharedOptions.values()) generated.set(`src/${shared.module}.ts`, emitSharedOptions(shared));
  return assemble(templateOf("react"), generated);
}
