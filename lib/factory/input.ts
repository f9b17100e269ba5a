import type { BrandKit } from "@/lib/brand/schemas";
import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { Overrides } from "./model/overrides";
import type { Amendments } from "./protocol/amendments";
import { parseText } from "./reading/parse";
import type { DocumentInput } from "./reading/source";
import type { Target } from "./schemas";

export interface AppSettings {
  name?: string;
  packageName?: string;
  baseRoute?: string;
  apiBaseUrl?: string;
}

export interface FactoryInput extends AppSettings {
  document: DocumentInput;
  tokens?: { name: string; content: string };
  brand?: BrandKit;
  /** An object, or its JSON or YAML text. */
  overrides?: unknown;
  /** What a model advised in an earlier run. The overrides win over it. */
  advice?: Amendments;
  targets?: Target[];
}

const LONGEST_NAME = 200;
const PACKAGE_NAME = /^(@[a-z0-9][a-z0-9._-]*\/)?[a-z0-9][a-z0-9._-]{0,150}$/;
const ROUTE_SEGMENT = /^(?!\.+$)[\w.~-]+$/;

function refuse(message: string, fix: string): never {
  throw new AppError("VALIDATION_ERROR", message, { suggestions: [fix] });
}

export function readTargets(targets: FactoryInput["targets"]): Target[] {
  return targets?.length ? (["react", "htmx"] as const).filter((target) => targets.includes(target)) : ["react"];
}

export function readSettings({ name, packageName, baseRoute, apiBaseUrl }: AppSettings): AppSettings {
  if (name && name.length > LONGEST_NAME)
    refuse(`The app's name is over ${LONGEST_NAME} characters long.`, "Give a shorter one.");
  if (packageName && !PACKAGE_NAME.test(packageName)) {
    refuse(
      `"${packageName}" cannot be a package's name.`,
      "Use lower-case letters, digits and hyphens, as in my-app or @team/my-app.",
    );
  }
  const segments = (baseRoute ?? "").split("/").filter(Boolean);
  if (!segments.every((segment) => ROUTE_SEGMENT.test(segment))) {
    refuse(`"${baseRoute}" cannot be a base route.`, "Give a path of letters, digits and hyphens, such as /admin.");
  }
  if (apiBaseUrl && !/^https?:$/.test(URL.parse(apiBaseUrl)?.protocol ?? "")) {
    refuse(`"${apiBaseUrl}" is not an API's address.`, "Give a whole URL, such as https://api.example.com/v1.");
  }
  return {
    name: name?.trim() || undefined,
    packageName: packageName || undefined,
    baseRoute: `/${segments.join("/")}`,
    apiBaseUrl: apiBaseUrl?.replace(/\/+$/, "") || undefined,
  };
}

type Warn = (warning: string) => void;

/** Overrides as they were written, whether they came as an object or as text. */
export function parseOverrides(given: unknown, warn: Warn = () => {}, source = "overrides"): Amendments {
  if (typeof given !== "string") return given ?? {};
  const isBlank = !/^\s*[^#\s]/m.test(cleanText(given));
  return isBlank ? {} : (parseText(cleanText(given), source, { code: "VALIDATION_ERROR", warn }) ?? {});
}

export function readOverrides(given: unknown, warn: Warn, file?: string): Overrides {
  const result = Overrides.safeParse(parseOverrides(given, warn, file));
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join(".") || "the top level"}: ${message}`);
  return refuse(
    `The overrides${file ? ` in ${file}` : ""} cannot be used. At ${problems.join("; at ")}.`,
    "The keys are listed under Overrides in docs/factory.md.",
  );
}
