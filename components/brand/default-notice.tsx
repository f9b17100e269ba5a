"use client";

import Link from "next/link";
import { api } from "@/components/api/client";
import { fetchExample } from "@/components/projects/examples";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useBrandWrite } from "./use-brand-write";

export function DefaultNotice() {
  const { id } = useProject();
  const example = useBrandWrite(async (project) => {
    await api.brand.importTokens({
      project,
      files: [{ name: "the example tokens", content: await fetchExample("tokens.json") }],
    });
  });
  const actions = (
    <>
      <Button size="sm" pending={example.pending} onClick={() => example.run()}>
        Use the example
      </Button>
      <Button size="sm" asChild>
        <Link href={`/p/${id}/references`}>Capture a site</Link>
      </Button>
    </>
  );
  return (
    <div className="space-y-3">
      <Notice title="This project wears the default brand" action={actions}>
        Read yours from your site, import a token file, or set one colour below and the rest is derived.
      </Notice>
      <ErrorNotice error={example.error} />
    </div>
  );
}
