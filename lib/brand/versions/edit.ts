import { AppError } from "@/lib/platform/errors";
import { cleanBrand } from "../clean";
import { compact } from "../objects";
import { BRAND_PATHS } from "../parts";
import type { BrandEdit, PartialBrand, StoredImage } from "../schemas";
import { applyChange, resetPaths } from "./changes";
import type { BrandState } from "./state";

const RESETTABLE = [...BRAND_PATHS, "colors", "darkColors", "fonts", "fontFiles"];
const SCALE_STEP = /^(?:typeScale|radii|shadows)\.[^.]+$/;

interface CheckedEdit {
  values: PartialBrand;
  reset: string[];
}

/** Refuses the whole edit if any part of it cannot be used. */
export function checkEdit({ reset = [], ...given }: BrandEdit): CheckedEdit {
  const { brand: values, problems } = cleanBrand(given);
  const emptied = (["name", "description", "logoUrl"] as const).filter((key) => given[key]?.trim() === "");
  const paths = [...reset, ...emptied].map((path) => (path === "logoUrl" ? "logo" : path));
  for (const path of paths.filter((each) => !RESETTABLE.includes(each) && !SCALE_STEP.test(each))) {
    problems.push({ path: "reset", message: `${JSON.stringify(path)} is none of ${RESETTABLE.join(", ")}` });
  }
  if (problems.length > 0) {
    throw new AppError(
      "VALIDATION_ERROR",
      `${problems.map(({ path, message }) => `${path}: ${message}`).join("; ")}.`,
      {
        details: { problems: problems.map(({ path, message }) => ({ field: path, message })) },
        suggestions: ["Correct that and try again. Nothing was changed."],
      },
    );
  }
  if (Object.keys(values).length === 0 && paths.length === 0) {
    throw new AppError("VALIDATION_ERROR", "The call names no part of the brand to change.", {
      suggestions: ['Give parts of the brand in its own shape, such as {"colors": {"primary": "#4e6ef2"}}.'],
    });
  }
  return { values, reset: paths };
}

/** An edit to a named scale changes the steps that it names, and leaves the others. */
export function applyEdit(state: BrandState, { values, reset }: CheckedEdit, logo?: StoredImage): BrandState {
  const base = resetPaths(state, reset);
  const joined = <Key extends "typeScale" | "radii" | "shadows">(key: Key) =>
    values[key] || reset.some((path) => path.startsWith(`${key}.`))
      ? { ...base.brand[key], ...values[key] }
      : undefined;
  const scales = compact({ typeScale: joined("typeScale"), radii: joined("radii"), shadows: joined("shadows") });
  const edited = applyChange(base, { brand: cleanBrand({ ...values, ...scales }).brand, logo }, { kind: "edit" });
  // Taking one step away is a hand edit of the scale, though the steps that are left have not changed.
  const trimmed = Object.keys(scales).filter((key) => reset.some((path) => path.startsWith(`${key}.`)));
  return {
    ...edited,
    origins: { ...edited.origins, ...Object.fromEntries(trimmed.map((key) => [key, { kind: "edit" }])) },
  };
}
