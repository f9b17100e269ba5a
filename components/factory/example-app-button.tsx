"use client";

import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { ExampleButton, type ExampleButtonProps } from "@/components/projects/example-button";
import { fetchExample } from "@/components/projects/examples";

async function generateExample(project: string): Promise<string> {
  const uploadId = await uploadFile(project, new File([await fetchExample("openapi.yaml")], "openapi.yaml"));
  const { runId } = await api.factory.generate({ project, uploadId });
  return `/apps/${runId}`;
}

export function ExampleAppButton(props: Pick<ExampleButtonProps, "variant">) {
  return (
    <ExampleButton start={generateExample} {...props}>
      Use the example API
    </ExampleButton>
  );
}
