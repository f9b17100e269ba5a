import { useEffect } from "react";
import * as z from "zod";
import { api } from "@/components/api/client";
import { useKeptDraft } from "@/components/ui/use-kept-draft";
import type { FileStatus, Problem } from "@/lib/intents/schemas";
import { AppError } from "@/lib/platform/errors";
import { cleanText } from "@/lib/platform/text";
import { useLibrary, useLive } from "./library-context";

export interface OpenIntent {
  path: string;
  name: string;
  yaml: string;
  version: number;
  status: FileStatus;
  artifacts: { path: string; type: string }[];
  problems: Problem[];
}

export function useIntent(path: string) {
  return useLive(path, async (project): Promise<OpenIntent> => {
    const {
      name,
      yaml,
      status = "invalid",
      artifacts = [],
      problems = [],
      ...file
    } = await api.intents.get({ project, path });
    if (yaml === undefined) throw new AppError("NOT_FOUND", `${path} is a Dart file. Open its intent to see it.`);
    return {
      ...file,
      name: name ?? path.split("/").at(-1) ?? path,
      yaml: cleanText(yaml),
      status,
      artifacts,
      problems,
    };
  });
}

const YamlDraft = z.object({ yaml: z.string(), baseVersion: z.number() });

/** The unsaved text of an intent, which outlasts a reload and a visit to another intent. */
export function useYamlDraft(intent: OpenIntent) {
  const { project, canEdit } = useLibrary();
  const [stored, store] = useKeptDraft(`intent:${project}:${intent.path}`, YamlDraft);
  const isSaved = stored?.yaml === intent.yaml;
  // Dropped only once the saved text has arrived, so that the editor never shows the old one in between.
  useEffect(() => {
    if (isSaved) store(undefined);
  });
  const draft = canEdit && !isSaved ? stored : undefined;
  return {
    text: draft?.yaml ?? intent.yaml,
    isDirty: draft !== undefined,
    isBehind: draft !== undefined && draft.baseVersion !== intent.version,
    edit: (yaml: string) =>
      store(yaml === intent.yaml ? undefined : { yaml, baseVersion: draft?.baseVersion ?? intent.version }),
    discard: () => store(undefined),
  };
}
