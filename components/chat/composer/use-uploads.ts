import { useState } from "react";
import { useProject } from "@/components/projects/project-context";
import { MOST_ATTACHMENTS } from "@/lib/chat/schemas";
import { useSession } from "../session/use-chat";
import { attach } from "./attach";

/** Uploads files into the draft. */
export function useUploads(): { uploading: File[]; error: unknown; add: (files: Iterable<File>) => void } {
  const session = useSession();
  const project = useProject();
  const [uploading, setUploading] = useState<File[]>([]);
  const [error, setError] = useState<unknown>();
  const attached = () => session.getState().draft.attachments;

  function add(chosen: Iterable<File>): void {
    const files = [...chosen];
    const isTooMany = attached().length + uploading.length + files.length > MOST_ATTACHMENTS;
    setError(
      isTooMany ? `A message takes at most ${MOST_ATTACHMENTS} files. Send the rest with the next one.` : undefined,
    );
    if (isTooMany) return;
    setUploading((before) => [...before, ...files]);
    for (const file of files) {
      void attach(project.id, file)
        .then((attachment) => session.setDraft({ attachments: [...attached(), attachment] }), setError)
        .finally(() => setUploading((before) => before.filter((other) => other !== file)));
    }
  }

  return { uploading, error, add };
}
