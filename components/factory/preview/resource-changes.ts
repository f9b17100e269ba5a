import type { OutlinedResource } from "@/lib/factory/schemas";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The overrides that turn one resource into its edited copy; nothing if they are alike. A blank label is no change. */
export function overridesBetween(before: OutlinedResource, after: OutlinedResource): object | undefined {
  const renamed = (old: string | undefined, label: string) => (label.trim() !== old && label.trim()) || undefined;
  const fields = after.fields.flatMap(({ name, label: typed }, index) => {
    const label = renamed(before.fields[index]?.label, typed);
    return label ? [[name, { label }]] : [];
  });
  const overrides = Object.entries({
    label: renamed(before.label, after.label),
    layout: after.layout === before.layout ? undefined : after.layout,
    columns: isSame(before.columns, after.columns) ? undefined : after.columns,
    fields: fields.length > 0 ? Object.fromEntries(fields) : undefined,
  }).filter(([, value]) => value !== undefined);
  return overrides.length > 0 ? Object.fromEntries(overrides) : undefined;
}
