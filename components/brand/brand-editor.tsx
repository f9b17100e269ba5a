"use client";

import { startTransition, useEffect, useMemo } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Form } from "@/components/ui/form";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { derivePalette } from "@/lib/brand/core";
import type { BrandDetails } from "@/lib/brand/schemas";
import { ColorsSection } from "./colors-section";
import { IdentitySection } from "./identity-section";
import { Sample } from "./sample";
import { ShapeSection } from "./shape-section";
import { TypeSection } from "./type-section";
import { useBrandWrite } from "./use-brand-write";
import { useDraft } from "./use-draft";

function useLeaveWarning(active: boolean): void {
  useEffect(() => {
    if (!active) return undefined;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [active]);
}

export function BrandEditor({ details }: { details: BrandDetails }) {
  const draft = useDraft(details);
  const palette = useMemo(() => derivePalette(draft.brand), [draft.brand]);
  useLeaveWarning(draft.isDirty);
  const save = useBrandWrite(async (project) => {
    const { version } = await api.brand.update({ ...draft.edit, project, baseVersion: details.version });
    // As a transition it waits for the new version, so the old values do not flash back.
    startTransition(draft.discard);
    toast.success(`Saved as version ${version}`);
  });

  return (
    <Form aria-label="Brand" className="gap-6" onSubmit={() => draft.isDirty && save.run()}>
      <div className="grid grid-cols-1 items-start gap-8 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <Section title="Preview" className="xl:sticky xl:top-4 xl:col-start-2 xl:row-start-1">
          <div className="grid grid-cols-1 gap-4 sm:max-xl:grid-cols-2">
            <Sample brand={draft.brand} theme={palette.light} label="Light" />
            <Sample brand={draft.brand} theme={palette.dark} label="Dark" />
          </div>
        </Section>
        <div className="flex min-w-0 flex-col gap-8 xl:row-start-1">
          <ColorsSection draft={draft} palette={palette} origins={details.origins} />
          <IdentitySection draft={draft} origins={details.origins} />
          <TypeSection draft={draft} details={details} />
          <ShapeSection draft={draft} saved={details.brand} />
        </div>
      </div>
      {draft.isDirty && (
        <div className="sticky bottom-4 z-10 flex flex-col gap-3 rounded-lg border bg-popover px-4 py-3 shadow-lg">
          <ErrorNotice error={save.error} />
          <div className="flex items-center gap-2">
            <p className="mr-auto truncate text-muted-foreground">Unsaved changes</p>
            <Button onClick={draft.discard}>Discard</Button>
            <Button type="submit" variant="primary" pending={save.pending}>
              Save changes
            </Button>
          </div>
        </div>
      )}
    </Form>
  );
}
