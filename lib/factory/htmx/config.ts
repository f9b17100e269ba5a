import type { Code } from "../code/print";
import type { Scalar } from "../model/schema";
import { iconFor } from "../react/icons";
import { signInMethods } from "../react/sign-in";
import { restates, summarize } from "../react/words";
import type { Theme } from "../theme/schema";
import type { Project } from "./app";
import { Module } from "./module";
import { keywordsOf, list, python, text } from "./syntax";

const APP_DESCRIPTION_LENGTH = 240;
const LINK_DESCRIPTION_LENGTH = 60;

/** A label's icon, by its id in static/icons.svg: `Building2` is building-2. */
export const iconOf = (label: string): string =>
  iconFor(label)
    .replace(/(?<=.)[A-Z\d]/g, "-$&")
    .toLowerCase();

function navigation(module: Module): Code[] {
  const { model, page, resource } = module.project;
  return model.navigation.map(({ label: heading, items }) => {
    const links = items.map(({ label, page: pageId }) => {
      const target = page(pageId);
      const about = summarize(resource(target.resource).description, LINK_DESCRIPTION_LENGTH);
      const own = { icon: iconOf(label), description: about && !restates(about, label) && about };
      const opens = target.type === "finder" && target.target;
      return module.call("Link", [text(label), text(pageId)], keywordsOf({ ...(!heading && own), opens }));
    });
    return module.call("Section", heading ? [text(heading)] : [], {
      icon: heading !== "" && text(iconOf(heading)),
      links: list(links, links.length > 1),
    });
  });
}

interface Method {
  kind: string;
  label: string;
  description?: string;
  keys?: { label: string; in: string; name: string; prefix?: string }[];
  scopes?: string[];
  authorizationUrl?: string;
  tokenUrl?: string;
  discoveryUrl?: string;
}

function signIn(module: Module, method: Method): Code {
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
  const { packageName, name, description, apiVersion, apiBaseUrl, baseRoute } = project.model.app;
  const plain: Record<string, Scalar | undefined> = {
    id: packageName,
    name,
    description: summarize(description, APP_DESCRIPTION_LENGTH),
    apiVersion: apiVersion || undefined,
    apiBaseUrl,
    basePath: baseRoute !== "/" && baseRoute,
    logo,
    theme: theme.palette.scheme === "dark" && "dark",
  };
  const methods = (signInMethods(project.model) as unknown as Method[]).map((method) => signIn(module, method));
  const site = module.call("Site", [], {
    ...keywordsOf(plain),
    sign_in: list(methods, true),
    navigation: list(navigation(module), true),
  });
  return `${module.imports()}\n\n${python(["site = ", site])}\n`;
}
