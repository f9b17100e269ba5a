import { AppError } from "@/lib/platform/errors";
import { type Draft, validIntent } from "../library/draft";
import { intentPath } from "../paths";
import { KNOWN_KEYS } from "../reading/structure";
import { bodyOf, readIntent } from "../reading/read-intent";
import type { PathEdit } from "../schemas";
import { applyEdit, needed } from "./apply-edit";
import { reconcile } from "./edit-text";
import { findField } from "./fields";
import { moveIntent } from "./move-intent";
import { renameIntent } from "./rename-intent";

/** Where a file is now, after any moves in the draft. */
export const presentPath = (draft: Draft, path: string) => draft.moves.get(path) ?? path;

/** An edit with no path goes to each intent that has its field, or to all if it needs none. */
function targetsOf(draft: Draft, edit: PathEdit, paths: string[]): string[] {
  const targets = (edit.path ? [intentPath(edit.path)] : paths).map((path) => presentPath(draft, path));
  if (edit.op === "rename_intent" && targets.length > 1) {
    throw new AppError("VALIDATION_ERROR", "Several intents cannot take one name.", {
      suggestions: ["Say which one to rename: by its name, or by `path` in the edit."],
    });
  }
  if (!/^(remove|rename|retype)_field$/.test(edit.op)) return targets;
  const having = targets.filter((path) => findField(draft.textOf(path), needed(edit, "key")));
  return having.length > 0 ? having : targets;
}

export function applyEdits(draft: Draft, paths: string[], edits: PathEdit[]): void {
  for (const edit of edits) {
    for (const path of targetsOf(draft, edit, paths)) {
      validIntent(draft, path);
      if (edit.op === "rename_intent") renameIntent(draft, path, needed(edit, "value").trim());
      else if (edit.op === "move_intent") moveIntent(draft, path, needed(edit, "value").trim());
      else draft.write(path, applyEdit(draft.textOf(path), edit));
    }
  }
}

/** Takes over what a model's rewriting of a file says, but not its layout, nor its loss of comments and unknown keys. */
export function mergeRewrite(draft: Draft, path: string, rewritten: string): void {
  const text = draft.textOf(path);
  const [present, wanted] = [bodyOf(text), bodyOf(rewritten)];
  if (!present || !wanted || !readIntent(path, text).intent) return draft.write(path, rewritten);
  const unknown = Object.entries(present).filter(([key]) => !KNOWN_KEYS.includes(key));
  draft.write(path, reconcile(text, [], present, { ...Object.fromEntries(unknown), ...wanted }));
}
