import { useMemo, useState } from "react";
import { applyEdit, cleanBrand, valueAt, withValue } from "@/lib/brand/core";
import type { Brand, BrandDetails, BrandEdit } from "@/lib/brand/schemas";

/** What has been typed, by path: "colors.primary", "radii.md". An empty text clears that part. */
type Typed = Record<string, string>;

export interface Draft {
  /** The brand as it would be saved, leaving out what is not yet valid. */
  brand: Brand;
  edit: BrandEdit;
  isDirty: boolean;
  textOf(path: string): string;
  errorOf(path: string): string | undefined;
  set(path: string, text: string): void;
  discard(): void;
}

function savedText(brand: Brand, path: string): string {
  const value = valueAt(brand, ...path.split("."));
  if (path.startsWith("typeScale."))
    return [valueAt(value, "fontSize"), valueAt(value, "lineHeight")].filter(Boolean).join(" / ");
  return [value ?? []].flat().join(", ");
}

function toValue(path: string, text: string): unknown {
  if (path === "spacing") return text.split(/[\s,]+/).filter(Boolean);
  if (!path.startsWith("typeScale.")) return text;
  const [fontSize, lineHeight] = text.split("/").map((part) => part.trim() || undefined);
  return { fontSize, lineHeight };
}

function toEdit(typed: Typed): BrandEdit {
  const { cleared = [], given = [] } = Object.groupBy(Object.entries(typed), ([, text]) =>
    text.trim() ? "given" : "cleared",
  );
  const values = given.reduce((edit, [path, text]) => withValue(edit, path.split("."), toValue(path, text)), {});
  return { ...values, reset: cleared.map(([path]) => path) };
}

/** Holds only the fields that were touched, so it survives a newer version arriving underneath it. */
export function useDraft({ brand: saved, origins }: BrandDetails): Draft {
  const [typed, setTyped] = useState<Typed>({});
  return useMemo(() => {
    const changed = Object.entries(typed).filter(([path, text]) => text !== savedText(saved, path));
    const edit = toEdit(Object.fromEntries(changed));
    const { brand: values, problems } = cleanBrand(edit);
    const { brand } = applyEdit({ brand: saved, origins, fontFiles: [] }, { values, reset: edit.reset ?? [] });
    return {
      brand: { ...brand, logoUrl: saved.logoUrl },
      edit,
      isDirty: changed.length > 0,
      textOf: (path) => typed[path] ?? savedText(brand, path),
      errorOf: (path) => problems.find((problem) => `${problem.path}.`.startsWith(`${path}.`))?.message,
      set: (path, text) => setTyped((before) => ({ ...before, [path]: text })),
      discard: () => setTyped({}),
    };
  }, [typed, saved, origins]);
}
