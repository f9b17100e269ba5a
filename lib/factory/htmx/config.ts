import type { Code } from "../code/print";
import type { Scalar } from "../model/schema";
import { iconFor } from "../targets/icons";
import { appDescription, linkDescription } from "../targets/navigation";
import { type SignInMethod, signInMethods } from "../targets/sign-in";
import type { Theme } from "../theme/schema";
import type { Project } from "./app";
import { Module } from "./module";
import { keywordsOf, list, python, text } from "./syntax";

/** An icon's id in static/icons.svg: `Building2` is building-2. */
export const iconId = (name: string): string => name.replace(/(?<=.)[A-Z\d]/g, "-$&").toLowerCase();

const iconOf = (label: string) => iconId(iconFor(label));

function navigation(module: Module): Code[] {
  const { model, page, resource } = module.project;
  return model.navigation.map(({ label: heading, items }) => {
    const links = items.map(({ label, page: pageId }) => {
      const target = page(pageId);
      const own = { icon: iconOf(label), description: linkDescription(resource(target.resource).description, label) };
      const opens = target.type === "finder" && target.target;
      return module.call("Link", [text(label), text(pageId)], keywordsOf({ ...(!heading && own), opens }));
    });
    return module.call("Section", heading ? [text(heading)] : [], {
      icon: heading !== "" && text(iconOf(heading)),
      links: list(links, links.length > 1),
    });
  });
}

function signIn(module: Module, method: SignInMethod): Code {
  const { kind, label, description, authorizationUrl, tokenUrl, discoveryUrl, scopes = [] } = method;
  const keys = method.keys?.map((key) =>
    module.call("ApiKey", [key.label, key.in, key.name].map(text), keywordsOf({ prefix: key.prefix })),
  );
  return module.call("SignIn", [text(kind), text(label)], {
    ...keywordsOf({ description, authorizationUrl, tokenUrl, discoveryUrl }),
    keys: keys && list(keys),
    scopes: scopes.length > 0 && list(scopes.map(text)),
  });
}

export function emitConfig(project: Project, theme: Theme, logo: string | undefined): string {
  const module = new Module(project);
  const { packageName, name, apiVersion, apiBaseUrl, baseRoute } = project.model.app;
  const plain: Record<string, Scalar | undefined> = {
    id: packageName,
    name,
    description: appDescription(project.model),
    apiVersion: apiVersion || undefined,
    apiBaseUrl,
    basePath: baseRoute !== "/" && baseRoute,
    logo,
    theme: theme.palette.scheme === "dark" && "dark",
  };
  const methods = signInMethods(project.model).map((method) => signIn(module, method));
  const site = module.call("Site", [], {
    ...keywordsOf(plain),
    sign_in: list(methods, true),
    navigation: list(navigation(module), true),
  });
  return `${module.imports()}\n\n${python(["site = ", site])}\n`;
}
