"use client";

import { Trash2 } from "lucide-react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { readableOn } from "@/lib/brand/core";
import type { BrandDetails } from "@/lib/brand/schemas";
import { DraftField } from "./draft-field";
import { describeOrigin } from "./labels";
import { useBrandWrite } from "./use-brand-write";
import type { Draft } from "./use-draft";

export function IdentitySection({ draft, origins }: { draft: Draft; origins: BrandDetails["origins"] }) {
  const { canEdit } = useProject();
  const { logoUrl, colors } = draft.brand;
  const setLogo = useBrandWrite(async (project, file?: File) => {
    if (file) await api.brand.setLogo({ project, uploadId: await uploadFile(project, file) });
    else await api.brand.update({ project, reset: ["logo"] });
    toast.success(file ? "Logo saved" : "Logo removed");
  });
  return (
    <Section title="Logo and name">
      <Card className="grid grid-cols-1 gap-4 p-5 sm:grid-cols-[14rem_minmax(0,1fr)]">
        <div className="flex min-w-0 flex-col gap-2">
          <div
            className="flex min-h-24 flex-1 items-center justify-center rounded-md border p-4"
            style={{ background: colors.background, color: readableOn(colors.background, ["#6b6b73"]) }}
          >
            {logoUrl ? <img src={logoUrl} alt="The brand's logo" className="h-14 w-full object-contain" /> : "No logo"}
          </div>
          {canEdit && (
            <div className="flex items-center gap-1">
              <FileDrop
                compact
                label={logoUrl ? "Replace the logo" : "Upload a logo"}
                accept="image/svg+xml,image/png,image/jpeg,image/webp,image/avif,image/gif"
                pending={setLogo.pending}
                onFiles={([file]) => setLogo.run(file)}
                className="min-w-0 flex-1"
              />
              {logoUrl && (
                <Button variant="ghost" size="icon" aria-label="Remove the logo" onClick={() => setLogo.run()}>
                  <Trash2 />
                </Button>
              )}
            </div>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          <DraftField
            draft={draft}
            path="name"
            label="Name"
            placeholder="The product or company"
            hint={describeOrigin(origins.name)}
          />
          <DraftField
            draft={draft}
            path="description"
            label="Description"
            placeholder="What it does, in a sentence"
            spellCheck
          />
        </div>
        <ErrorNotice error={setLogo.error} className="col-span-full" />
      </Card>
    </Section>
  );
}
