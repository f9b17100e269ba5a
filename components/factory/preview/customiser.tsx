import { useState } from "react";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { formatCount } from "@/components/ui/format";
import { Input, Select } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { Outline, OutlinedResource } from "@/lib/factory/schemas";
import { useFollowUp } from "../use-follow-up";
import { useLoaded } from "../use-loaded";
import { FieldsEditor } from "./fields-editor";
import { overridesBetween } from "./resource-changes";

interface CustomiserProps {
  runId: string;
  onShow: (route: string) => void;
}

/** The route of a resource's list, if that can open with no record chosen. */
function routeOf({ operations }: Outline, resource: OutlinedResource | undefined): string | undefined {
  const page = operations.flatMap(({ pages }) => pages).find(({ pageId }) => pageId === resource?.listPage);
  return page?.route.includes(":") ? undefined : page?.route;
}

function CustomiserForm({ runId, onShow, outline }: CustomiserProps & { outline: Outline }) {
  const [drafts, setDrafts] = useState(outline.resources);
  const [chosen, setChosen] = useState(
    Math.max(
      0,
      drafts.findIndex(({ listPage }) => listPage),
    ),
  );
  const draft = drafts[chosen];
  const changed = outline.resources.flatMap((resource, index) => {
    const overrides = overridesBetween(resource, drafts[index] ?? resource);
    return overrides ? [[resource.id, overrides] as const] : [];
  });
  const apply = useFollowUp(
    () => api.factory.rerun({ runId, changes: { resources: Object.fromEntries(changed) } }),
    routeOf(outline, draft),
  );
  if (!draft) return null;
  const change = (changes: Partial<OutlinedResource>) => setDrafts(drafts.with(chosen, { ...draft, ...changes }));

  function choose(index: number): void {
    setChosen(index);
    const route = routeOf(outline, drafts[index]);
    if (route) onShow(route);
  }

  const isShared = (label: string) => outline.resources.filter((each) => each.label === label).length > 1;
  return (
    <Form aria-label="Customise" onSubmit={apply.run} className="max-h-160 gap-0 lg:h-160">
      <div className="flex min-h-0 flex-1 flex-col gap-4 overflow-y-auto p-4">
        <Field label="Resource">
          <Select value={chosen} onChange={(event) => choose(Number(event.target.value))}>
            {outline.resources.map(({ id, label }, index) => (
              <option key={id} value={index}>
                {isShared(label) ? `${label} (${id})` : label}
              </option>
            ))}
          </Select>
        </Field>
        <div className="grid grid-cols-2 gap-3">
          <Field label="Label">
            <Input value={draft.label} onChange={(event) => change({ label: event.target.value })} />
          </Field>
          {draft.layout && (
            <Field label="Layout">
              <Select value={draft.layout} onChange={(event) => change({ layout: event.target.value })}>
                {outline.layouts.map((layout) => (
                  <option key={layout} value={layout}>
                    {layout.charAt(0).toUpperCase() + layout.slice(1)}
                  </option>
                ))}
              </Select>
            </Field>
          )}
        </div>
        {draft.fields.length > 0 && <FieldsEditor resource={draft} change={change} />}
      </div>
      <ErrorNotice error={apply.error} className="mx-4 mb-3" />
      <div className="flex items-center justify-between gap-3 border-t px-4 py-3">
        <p className="text-xs text-muted-foreground">
          {changed.length > 0 ? `${formatCount(changed.length, "resource")} changed` : "No changes yet"}
        </p>
        <Button type="submit" disabled={changed.length === 0} pending={apply.pending}>
          Apply as a new run
        </Button>
      </div>
    </Form>
  );
}

/** Edits labels, columns and layouts. What differs from this run becomes the overrides of the next. */
export function Customiser(props: CustomiserProps) {
  const { value: outline, error } = useLoaded(() => api.factory.outline({ runId: props.runId }));
  if (error) return <ErrorNotice error={error} className="m-4" />;
  return outline ? <CustomiserForm {...props} outline={outline} /> : <Skeleton className="m-4 h-48" />;
}
