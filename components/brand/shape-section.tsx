"use client";

import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/page";
import { DEFAULT_LAYOUT_TOKENS, heightOf } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";
import { DraftField } from "./draft-field";
import type { Draft } from "./use-draft";

const SHADOWS_IN_APPS = ["sm", "lg"];

/** The rows come from the saved brand, so that none moves or vanishes while it is being typed in. */
export function ShapeSection({ draft, saved }: { draft: Draft; saved: Brand }) {
  const radii = Object.entries({ ...DEFAULT_LAYOUT_TOKENS.radius, ...saved.radii }).sort((a, b) => a[1] - b[1]);
  const byHeight = Object.entries(saved.shadows ?? {}).sort((a, b) => heightOf(a[1]) - heightOf(b[1]));
  const shadows = [...new Set([...byHeight.map(([name]) => name), ...SHADOWS_IN_APPS])];
  return (
    <Section title="Shape">
      <Card className="divide-y">
        <div className="grid grid-cols-2 gap-4 p-5 sm:grid-cols-3">
          {radii.map(([name, radius]) => (
            <DraftField
              key={name}
              draft={draft}
              path={`radii.${name}`}
              label={`Corner ${name}, px`}
              placeholder={String(DEFAULT_LAYOUT_TOKENS.radius[name] ?? "None")}
              inputMode="decimal"
              sample={
                <span
                  className="m-0.5 flex-1 border-t-2 border-l-2 border-muted-foreground"
                  style={{ borderTopLeftRadius: draft.brand.radii?.[name] ?? radius }}
                />
              }
            />
          ))}
        </div>
        <div className="grid grid-cols-1 gap-4 p-5">
          <DraftField
            draft={draft}
            path="spacing"
            label="Spacing, px"
            placeholder={DEFAULT_LAYOUT_TOKENS.spacing.scale.join(", ")}
          />
          {shadows.map((name) => (
            <DraftField
              key={name}
              draft={draft}
              path={`shadows.${name}`}
              label={`Shadow ${name}`}
              placeholder="Automatic, or a CSS box shadow"
              sample={
                <span
                  className="m-1 flex-1 rounded-sm border bg-card"
                  style={{ boxShadow: draft.brand.shadows?.[name] }}
                />
              }
            />
          ))}
        </div>
      </Card>
    </Section>
  );
}
