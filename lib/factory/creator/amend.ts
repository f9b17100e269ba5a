import { fieldsOf, resolveType } from "../model/resolve";
import { TEXT_WIDGETS, widgetFor } from "../model/widgets";
import { singular } from "../model/words";
import { nameOf } from "../reading/api";
import type { Context, Draft } from "./draft";
import { openingsOf, refreshOpenings } from "./inference/slots";

function moveOperations({ overrides, warn }: Context, drafts: Draft[]): void {
  for (const [name, { role, resource }] of Object.entries(overrides.operations)) {
    const from = drafts.find(({ members }) => members.some(({ endpoint }) => nameOf(endpoint) === name));
    const member = from?.members.find(({ endpoint }) => nameOf(endpoint) === name);
    const to = resource === undefined ? from : drafts.find(({ id }) => id === resource);
    if (!from || !member || (!role && !resource)) continue;
    if (!to) {
      warn(
        `overrides: operations["${name}"].resource is ${resource}, which is no resource. The ids are in ui-model.json.`,
      );
      continue;
    }
    from.members = from.members.filter(({ endpoint }) => endpoint !== member.endpoint);
    const newRole = role ?? "action";
    const pathParams = member.endpoint.parameters.filter((parameter) => parameter.in === "path").length;
    const onRecord =
      newRole === "action"
        ? to === from
          ? member.onRecord
          : pathParams > to.scope.length
        : newRole !== "list" && newRole !== "create";
    // The first member with a role is the one that its page serves.
    to.members.unshift({ ...member, role: newRole, onRecord });
    if (to.kind !== "collection" && (newRole === "list" || newRole === "create")) to.kind = "collection";
  }
}

/** Applies the overrides that change what the resources are, and gives those that remain. */
export function amendResources(context: Context, drafts: Draft[]): Draft[] {
  const { overrides, warn, decide } = context;
  for (const id of [...Object.keys(overrides.resources), ...overrides.order]) {
    if (!drafts.some((draft) => draft.id === id))
      warn(
        `overrides: there is no resource ${id}. Choose from ${drafts
          .slice(0, 12)
          .map((draft) => draft.id)
          .join(", ")}, or see ui-model.json.`,
      );
  }
  moveOperations(context, drafts);
  for (const draft of drafts) {
    const override = Object.hasOwn(overrides.resources, draft.id) ? overrides.resources[draft.id] : undefined;
    if (!override) continue;
    draft.override = override;
    draft.label = override.label ?? draft.label;
    draft.singular =
      override.singular ??
      (override.label ? (draft.kind === "collection" ? singular(override.label) : override.label) : draft.singular);
    for (const { endpoint, role } of draft.members) {
      if (!override.wrapper || !endpoint.body || (role !== "create" && role !== "update")) continue;
      endpoint.body.wrapper = override.wrapper.length > 0 ? override.wrapper : undefined;
      refreshOpenings(context.types, endpoint);
    }
    decide(`${draft.id}: the overrides set ${Object.keys(override).join(", ")}.`);
  }
  const isHidden = (draft: Draft | undefined): boolean =>
    draft !== undefined && (draft.override.hidden === true || isHidden(draft.parent));
  const isEmpty = (draft: Draft) => draft.members.length === 0 && !drafts.some(({ parent }) => parent === draft);
  return drafts.filter((draft) => !isHidden(draft) && !isEmpty(draft));
}

/** A misspelt field would otherwise change nothing, silently. */
export function warnOfUnknownFields({ types, warn }: Context, draft: Draft): void {
  const { columns = [], order = [], filters = [], fields = {} } = draft.override;
  const named = [...columns, ...order, ...filters, ...Object.keys(fields)];
  if (named.length === 0) return;
  const recordFields = [draft.records.type, draft.records.itemType].flatMap((type) => fieldsOf(types, type));
  const known = new Set(
    [...recordFields, ...draft.members.flatMap(({ endpoint }) => openingsOf(types, endpoint))].map(({ name }) => name),
  );
  for (const name of new Set(named)) {
    if (known.has(name) || known.has(name.split(".")[0] ?? "")) continue;
    warn(`overrides: ${draft.id} has no field ${name}. Choose from ${[...known].slice(0, 20).join(", ")}.`);
  }
}

/** Text can be entered in many ways, and any value as JSON; the other inputs follow from the type. */
export function warnOfUnfitWidgets({ types, warn }: Context, draft: Draft): void {
  for (const [name, { widget }] of Object.entries(draft.override.fields ?? {})) {
    if (!widget || widget === "json" || widget === "relation") continue;
    const choices = draft.members
      .flatMap(({ endpoint }) => openingsOf(types, endpoint).filter((opening) => opening.name === name))
      .flatMap(({ type }) => (type.kind === "string" ? TEXT_WIDGETS : [widgetFor(resolveType(types, type))]));
    if (choices.length === 0 || choices.includes(widget)) continue;
    const fitting = [...new Set([...choices, "json"])].join(", ");
    warn(`overrides: the type of ${name} in ${draft.id} does not suit the widget ${widget}. Choose from ${fitting}.`);
  }
}
