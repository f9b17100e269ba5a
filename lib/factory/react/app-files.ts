import { print } from "../code/print";
import { array, literal, object, quote } from "../code/syntax";
import { iconFor } from "../targets/icons";
import { appDescription, linkDescription } from "../targets/navigation";
import { signInMethods } from "../targets/sign-in";
import type { Theme } from "../theme/schema";
import type { App } from "./app";
import { importLine } from "./source-file";

export function emitRoutes(app: App): string {
  const routes = app.model.pages.map(({ route, title, parent, pageId }) =>
    object({
      path: quote(route),
      title: quote(title),
      parent: parent && quote(app.page(parent).route),
      load: `() => import("./pages/${pageId}")`,
    }),
  );
  return `import type { PageRoute } from "./lib/config";\n\n${print(["export const routes: PageRoute[] = ", array(routes)])};\n`;
}

export function emitNavigation(app: App): string {
  const icons = new Set<string>();
  function icon(label: string): string {
    const name = iconFor(label);
    icons.add(name);
    return name;
  }
  function item(label: string, pageId: string, standsAlone: boolean) {
    const page = app.page(pageId);
    const summary = standsAlone && linkDescription(app.resource(page.resource).description, label);
    const description = summary ? quote(summary) : undefined;
    return object({
      label: quote(label),
      to: quote(page.route),
      opens: page.type === "finder" ? quote(app.page(page.target).route) : undefined,
      icon: standsAlone ? icon(label) : undefined,
      description,
    });
  }
  const groups = app.model.navigation.map(({ label, items }) =>
    object({
      ...(label && { label: quote(label), icon: icon(label) }),
      items: array(items.map((entry) => item(entry.label, entry.page, !label))),
    }),
  );
  const imports = [
    ...(icons.size > 0 ? [importLine([...icons], "lucide-react")] : []),
    'import type { NavigationGroup } from "./lib/config";',
  ];
  return `${imports.join("\n")}\n\n${print(["export const navigation: NavigationGroup[] = ", array(groups)])};\n`;
}

export function emitConfig({ model }: App, theme: Theme, logoFile: string | undefined): string {
  const { packageName, name, apiVersion } = model.app;
  const summary = appDescription(model);
  const config = {
    id: quote(packageName),
    name: quote(name),
    description: summary && quote(summary),
    apiVersion: apiVersion ? quote(apiVersion) : undefined,
    logo: logoFile && "logo",
    theme: theme.palette.scheme === "dark" ? quote("dark") : undefined,
    signIn: literal(signInMethods(model)),
  };
  const imports = [
    ...(logoFile ? [`import logo from "./assets/${logoFile}";`] : []),
    'import type { AppConfig } from "./lib/config";',
  ];
  return `${imports.join("\n")}\n\n${print(["export const config: AppConfig = ", object(config, { expand: true })])};\n`;
}
