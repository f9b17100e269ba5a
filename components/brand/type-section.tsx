"use client";

import { toast } from "sonner";
import { api } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import { useProject } from "@/components/projects/project-context";
import { Card } from "@/components/ui/card";
import { FileDrop } from "@/components/ui/file-drop";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { DEFAULT_LAYOUT_TOKENS, FONT_ROLES, layoutTokensOf } from "@/lib/brand/core";
import type { BrandDetails } from "@/lib/brand/schemas";
import { DraftField } from "./draft-field";
import { previewFont } from "./font-faces";
import { PART_LABELS, describeOrigin } from "./labels";
import { useBrandWrite } from "./use-brand-write";
import type { Draft } from "./use-draft";

/** A larger size is drawn at this one, so that the rows stay of one height. */
const LARGEST_SAMPLE = 32;
const SMALLEST_HEADING = 18;

interface TypeProps {
  draft: Draft;
  details: BrandDetails;
}

function FontChoice({ draft, details, use }: TypeProps & { use: (typeof FONT_ROLES)[number] }) {
  const { canEdit } = useProject();
  const path = `fonts.${use}` as const;
  const family = draft.brand.fonts[use];
  const count = details.fontFiles.filter((file) => file.family.toLowerCase() === family.toLowerCase()).length;
  const upload = useBrandWrite(async (project, files: File[]) => {
    const uploadIds = await Promise.all(files.map((file) => uploadFile(project, file)));
    const { brand } = await api.brand.addFonts({ project, uploadIds, role: use });
    toast.success(`The ${use} font is now ${brand.fonts[use]}`);
  });
  const files = count > 0 ? formatCount(count, "font file") : "No font files";
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <DraftField
        draft={draft}
        path={path}
        label={PART_LABELS[path]}
        placeholder={family}
        hint={[describeOrigin(details.origins[path]), files].filter(Boolean).join(" · ")}
      />
      <p
        aria-hidden
        className="truncate text-xl"
        style={{ fontFamily: previewFont(family), fontWeight: use === "heading" ? 600 : 400 }}
      >
        Aa Bb Gg Qq 0123
      </p>
      {canEdit && (
        <FileDrop
          compact
          multiple
          label={`Upload ${use} font files`}
          accept=".woff2,.woff,.ttf,.otf"
          pending={upload.pending}
          onFiles={upload.run}
        />
      )}
      <ErrorNotice error={upload.error} />
    </div>
  );
}

/** The brand's own steps, or else the four that apps use. */
function TypeScale({ draft, details }: TypeProps) {
  const { canEdit } = useProject();
  const { fonts } = draft.brand;
  const inEffect = layoutTokensOf(draft.brand).typography.scale;
  const { typeScale = {} } = details.brand;
  const hasOwnNames = Object.keys(typeScale).some((name) => !(name in DEFAULT_LAYOUT_TOKENS.typography.scale));
  const saved = hasOwnNames ? typeScale : layoutTokensOf(details.brand).typography.scale;
  const steps = Object.entries(saved).sort(([, first], [, second]) => second.fontSize - first.fontSize);
  return (
    <div role="group" aria-label="Text sizes" className="px-5 py-4">
      <p className="flex items-baseline justify-between gap-3 pb-1 font-medium">
        Text sizes <span className="text-xs font-normal text-muted-foreground">Size / line height, in px</span>
      </p>
      {steps.map(([name, savedStyle]) => {
        const path = `typeScale.${name}`;
        const { fontSize, lineHeight } = inEffect[name] ?? savedStyle;
        const fontFamily = previewFont(fontSize >= SMALLEST_HEADING ? fonts.heading : fonts.body);
        return (
          <label key={name} className="flex h-11 items-center gap-4">
            <span className="w-16 shrink-0 truncate sm:w-28 text-xs text-muted-foreground">{name}</span>
            <span
              aria-hidden
              className="min-w-0 flex-1 truncate leading-10"
              style={{ fontFamily, fontSize: Math.min(fontSize, LARGEST_SAMPLE) }}
            >
              Ready for launch
            </span>
            <Input
              value={draft.textOf(path)}
              placeholder={`${fontSize} / ${lineHeight}`}
              onChange={(event) => draft.set(path, event.target.value)}
              readOnly={!canEdit}
              aria-invalid={draft.errorOf(path) !== undefined}
              className="h-8 w-24 shrink-0 text-right tabular-nums"
            />
          </label>
        );
      })}
    </div>
  );
}

export function TypeSection(props: TypeProps) {
  return (
    <Section title="Type">
      <Card className="divide-y">
        <div className="grid grid-cols-1 gap-4 p-5 sm:grid-cols-2">
          {FONT_ROLES.map((use) => (
            <FontChoice key={use} use={use} {...props} />
          ))}
        </div>
        <TypeScale {...props} />
      </Card>
    </Section>
  );
}
