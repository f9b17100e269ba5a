import * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { reconcile } from "../editing/edit-text";
import { Draft } from "../library/draft";
import type { Library } from "../library/library";
import { snakeCase, subjectOf } from "../names";
import { intentPath } from "../paths";
import { bodyOf, readIntent } from "../reading/read-intent";
import { isMap } from "../reading/values";
import { completed, draftIntent } from "../rules/new-intent";
import { runEngines } from "./engines";
import { contextOf } from "./prompts";

export const YamlAnswer = z.object({ yaml: z.string().describe("The whole file") });

const LONGEST_STEM = 80;

/** Where an intent goes when nobody says. */
export function pathFor(yaml: string, folder: string): string {
  const stem = snakeCase(subjectOf(readIntent("new.yaml", yaml).intent?.name ?? "")).slice(0, LONGEST_STEM);
  return intentPath(`${folder}/${stem || "new"}.intent.yaml`);
}

export function addIntent(draft: Draft, path: string, yaml: string): void {
  draft.assertFree(path);
  draft.write(path, yaml);
}

const merged = (under: unknown, over: unknown): unknown =>
  isMap(under) && isMap(over)
    ? { ...under, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merged(under[key], value)])) }
    : (over ?? under);

/** A model's intent, in which whatever the partial YAML had stands as it was written. */
function onTopOf(partial: string | undefined, yaml: string): string {
  const body = bodyOf(yaml);
  if (!partial?.trim() || !body) return yaml;
  const text = completed(partial, body);
  return reconcile(text, [], bodyOf(text), merged(body, bodyOf(text)));
}

interface Creation {
  description: string;
  path?: string;
  initial_yaml?: string;
  yaml?: string;
}

export async function createIntent(library: Library, input: Creation, signal?: AbortSignal) {
  const { description, initial_yaml: partial } = input;
  const isFolder = input.path?.endsWith("/");
  const hasExtension = /\.\w+$/.test(input.path ?? "");
  const given = input.path && !isFolder ? intentPath(input.path + (hasExtension ? "" : ".intent.yaml")) : undefined;
  const folder = isFolder ? input.path?.slice(0, -1) : undefined;
  if (given) new Draft(library).assertFree(given);
  const byRules = draftIntent({ description, path: given, partial });
  if (input.yaml === undefined && !bodyOf(byRules)) {
    const [fault] = readIntent("initial_yaml", partial ?? "").problems;
    throw new AppError("VALIDATION_ERROR", `initial_yaml, line ${fault?.line}: ${fault?.message}`);
  }

  let path = "";
  const work = await runEngines(library, {
    own: input.yaml === undefined ? undefined : { yaml: input.yaml },
    schema: YamlAnswer,
    instructions: "Write a new intent. Give it a name that is not in use, and keep all that initial_yaml has.",
    request: () => ({ task: description, path: given, initial_yaml: partial, ...contextOf(library, []) }),
    byRules: () => ({ yaml: byRules }),
    apply(draft, answer, engine) {
      const yaml = engine === "model" ? onTopOf(partial, answer.yaml) : answer.yaml;
      path = given ?? pathFor(yaml, folder ?? "lib");
      addIntent(draft, path, yaml);
    },
    signal,
  });
  return { ...work, path };
}
