import { Standalone } from "@/components/shell/standalone";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { AppError } from "@/lib/platform/errors";
import { describeUpload } from "@/lib/projects";
import { UploadForm } from "./upload-form";

export async function UploadPage({ uploadId, query }: { uploadId: string; query: URLSearchParams }) {
  const upload = await describeUpload(uploadId, query).catch((error: unknown) => {
    if (error instanceof AppError) return error;
    throw error;
  });
  if (upload instanceof AppError) {
    return (
      <Standalone title="This upload link does not work">
        <ErrorNotice error={upload} />
      </Standalone>
    );
  }
  if (upload.received) {
    return (
      <Standalone title="File received">
        <Notice tone="success" title={upload.name}>
          You can close this page. If an agent sent you here, tell it that the file is ready.
        </Notice>
      </Standalone>
    );
  }
  return (
    <Standalone title="Upload a file" description={`This link is waiting for ${upload.name}.`}>
      <UploadForm uploadUrl={upload.uploadUrl} />
    </Standalone>
  );
}
