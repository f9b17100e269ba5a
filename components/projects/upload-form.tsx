"use client";

import { useRouter } from "next/navigation";
import { putUpload } from "@/components/api/upload";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

export function UploadForm({ uploadUrl }: { uploadUrl: string }) {
  const router = useRouter();
  const send = useAction(async (file: File) => {
    await putUpload(uploadUrl, file);
    router.refresh();
  });
  return (
    <>
      <FileDrop
        label={send.pending ? "Uploading…" : "Choose a file, or drop it here"}
        hint="It is sent at once, and cannot be replaced"
        pending={send.pending}
        onFiles={([file]) => send.run(file)}
        className="bg-card py-12"
      />
      <ErrorNotice error={send.error} />
    </>
  );
}
