import { AppError } from "@/lib/platform/errors";
import type { AppSettings } from "../input";
import type { Overrides } from "../model/overrides";
import {
  MODEL_VERSION,
  type Operation,
  type Page,
  type Resource,
  type UiModel,
  type Visibility,
} from "../model/schema";
import { widgetFor } from "../model/widgets";
import { kebab } from "../model/words";
import { nameOf, type Api, type Notes } from "../reading/api";
import type { Theme } from "../theme/schema";
import { amendResources, warnOfUnfitWidgets, warnOfUnknownFields } from "./amend";
import { discoverResources } from "./discovery/discover";
import { nameResources } from "./discovery/naming";
import type { Context, Draft } from "./draft";
import { inferRecords } from "./inference/records";
import { operationLabel } from "./pages/action-labels";
import { PageBuilder } from "./pages/build-pages";
import { buildNavigation } from "./pages/navigation";
import { prepareEndpoints } from "./prepare";
import { planSignIn } from "./sign-in";

interface CreatorInput {
  api: Api;
  tokens: Theme["tokens"];
  overrides: Overrides;
  settings: AppSettings;
}

function describeApp(api: Api, settings: AppSettings): UiModel["app"] {
  const name = settings.name ?? (api.title?.replace(/\.$/, "") || api.file.replace(/\.\w+$/, ""));
  return {
    name,
    packageName: settings.packageName ?? kebab(name.toLowerCase(), "app"),
    baseRoute: settings.baseRoute ?? "/",
    description: api.description,
    apiVersion: api.version,
    apiBaseUrl: settings.apiBaseUrl ?? api.baseUrl,
    apiBasePath: api.basePath,
  };
}

function operationsOf(context: Context, drafts: Draft[]): Operation[] {
  const operations = new Map<string, Operation>();
  for (const draft of drafts) {
    for (const member of draft.members) {
      const { id, method, path, description, deprecated, parameters, body, result, security } = member.endpoint;
      if (operations.has(id)) continue;
      const label = operationLabel(context, draft, member);
      operations.set(id, {
        id,
        method,
        path,
        resource: draft.id,
        label,
        description,
        deprecated,
        parameters,
        body,
        result,
        security,
      });
    }
  }
  return [...operations.values()];
}

function logRoles({ decide }: Context, draft: Draft): void {
  const roles = draft.members.map(
    ({ endpoint, role, onRecord }) =>
      `${nameOf(endpoint)} (${role === "action" && onRecord ? "action on a record" : role})`,
  );
  decide(
    `${draft.id} is a ${draft.kind}, because ${draft.reason}. By method and place in the path it has ${roles.join(", ")}.`,
  );
}

function logFields({ decide }: Context, page: Page): void {
  if (page.type !== "detail" || page.fields.length === 0) return;
  const having = (wanted: Visibility) =>
    page.fields.flatMap(({ name, visibility }) => (visibility === wanted ? name : [])).join(", ");
  const links = page.fields.flatMap(({ name, link, relation }) => {
    const target = (link ?? relation)?.resource;
    return target ? `${name} refers to ${target}` : [];
  });
  const choices = [
    having("mustShow") && `mustShow is ${having("mustShow")}, which identify a record`,
    having("niceToShow") && `niceToShow is ${having("niceToShow")}, which are metadata`,
    links.length > 0 && `going by names and types, ${links.join(", ")}`,
  ].filter(Boolean);
  if (choices.length > 0) decide(`${page.pageId}: ${choices.join("; ")}.`);
}

function logInputs({ decide }: Context, page: Page): void {
  if (page.type !== "create" && page.type !== "edit" && page.type !== "action") return;
  const choices = page.form.inputs.flatMap(({ name, type, widget, relation }) => {
    if (relation) return `${name} picks from ${relation.resource}`;
    return type.kind === "string" && widget !== widgetFor(type) ? `${name} is a ${widget} input` : [];
  });
  if (choices.length > 0) decide(`${page.pageId}: going by names and types, ${choices.join(", ")}.`);
}

/** Repositories are listed in one place and created in another, so the list offers that other page. */
function shareCreatePages(resources: Resource[], { decide }: Context): void {
  for (const { id, pages, scope } of resources) {
    if (pages.create || !pages.list || !pages.detail) continue;
    const lender = resources.find(
      (other) => other.pages.detail === pages.detail && other.pages.create && other.scope.join() === scope.join(),
    );
    if (!lender || pages.detail !== `${id}-detail`) continue;
    pages.create = lender.pages.create;
    decide(`${id}: a record is created on ${pages.create}, since those are records of the same type.`);
  }
}

/** Stage 2: the conversion rules, from a document to the pages of an app. */
export function createModel({ api, tokens, overrides, settings }: CreatorInput, notes: Notes): UiModel {
  const context: Context = { ...notes, api, types: api.types, overrides };
  const endpoints = prepareEndpoints(context);
  const security = planSignIn(context, endpoints);
  const found = discoverResources(context, endpoints);
  nameResources(context, found);
  const drafts = amendResources(context, found);
  if (drafts.length === 0) {
    throw new AppError("VALIDATION_ERROR", "The overrides hide every operation, so there is no app to make.", {
      suggestions: ["Leave at least one resource unhidden."],
    });
  }
  for (const draft of drafts) {
    logRoles(context, draft);
    inferRecords(context, draft);
    warnOfUnknownFields(context, draft);
    warnOfUnfitWidgets(context, draft);
  }

  const builder = new PageBuilder(context, drafts, tokens);
  const built = drafts.map((draft) => builder.build(draft));
  shareCreatePages(
    built.map(({ resource }) => resource),
    context,
  );
  const { navigation, shortcuts } = buildNavigation(context, drafts, builder);
  const pages = [...built.flatMap((part) => part.pages), ...shortcuts];
  for (const page of pages) {
    logFields(context, page);
    logInputs(context, page);
  }
  return {
    version: MODEL_VERSION,
    app: describeApp(api, settings),
    security,
    navigation,
    resources: built.map(({ resource }) => resource),
    pages,
    operations: operationsOf(context, drafts),
    types: api.types,
  };
}
