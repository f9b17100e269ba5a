"use client";

import { useProject } from "@/components/projects/project-context";
import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/page";
import { AA_TEXT, COLOR_ROLES, type Palette, type Shades, contrastRatio, readableOn } from "@/lib/brand/core";
import type { BrandDetails, BrandPath } from "@/lib/brand/schemas";
import { DraftField } from "./draft-field";
import { PART_LABELS, describeOrigin } from "./labels";
import type { Draft } from "./use-draft";

interface ColorFieldProps {
  draft: Draft;
  path: BrandPath;
  /** The colour in effect, whether it is the brand's own or derived; none where there is neither. */
  color?: string;
  hint?: string;
}

function ColorField({ draft, path, color, hint }: ColorFieldProps) {
  const { canEdit } = useProject();
  const picker = (
    <span className="size-6 rounded-sm border border-input has-focus-visible:outline-2" style={{ background: color }}>
      <input
        type="color"
        aria-label={`Pick the ${PART_LABELS[path].toLowerCase()}`}
        value={color ?? "#808080"}
        disabled={!canEdit}
        onChange={(event) => draft.set(path, event.target.value)}
        className="size-full opacity-0 enabled:cursor-pointer"
      />
    </span>
  );
  const placeholder = path === "colors.secondary" || !color ? "None" : path.startsWith("dark") ? "Automatic" : color;
  return (
    <DraftField
      draft={draft}
      path={path}
      label={PART_LABELS[path]}
      hint={hint}
      placeholder={placeholder}
      sample={picker}
    />
  );
}

function ShadeStrip({ name, shades, own }: { name: string; shades: Shades; own?: string }) {
  return (
    <ul aria-label={`${name} shades`} className="flex overflow-hidden rounded-md">
      {Object.entries(shades).map(([step, hex]) => (
        <li
          key={step}
          title={`${name} ${step}: ${hex}`}
          className="flex h-9 min-w-0 flex-1 items-center justify-center text-xs tabular-nums"
          style={{ background: hex, color: readableOn(hex) }}
        >
          <span className={hex === own ? "font-semibold underline underline-offset-4" : "max-sm:sr-only"}>{step}</span>
          <span className="sr-only">{hex}</span>
        </li>
      ))}
    </ul>
  );
}

export function ColorsSection({
  draft,
  palette,
  origins,
}: {
  draft: Draft;
  palette: Palette;
  origins: BrandDetails["origins"];
}) {
  const { colors, darkColors } = draft.brand;
  const { shades, scheme, dark } = palette;
  const contrast = contrastRatio(colors.text, colors.background);
  const faint = `Too faint at ${(Math.floor(contrast * 10) / 10).toFixed(1)}:1, so ${palette[scheme].text} is used`;
  return (
    <Section title="Colours">
      <Card className="divide-y">
        <div className="grid grid-cols-2 gap-4 p-5 md:grid-cols-4">
          {COLOR_ROLES.map((role) => (
            <ColorField
              key={role}
              draft={draft}
              path={`colors.${role}`}
              color={colors[role]}
              hint={role === "text" && contrast < AA_TEXT ? faint : describeOrigin(origins[`colors.${role}`])}
            />
          ))}
          {COLOR_ROLES.map((role) => (
            <ColorField
              key={`dark ${role}`}
              draft={draft}
              path={`darkColors.${role}`}
              color={darkColors?.[role] ?? (colors[role] && dark[role])}
              hint={darkColors?.[role] && describeOrigin(origins[`darkColors.${role}`])}
            />
          ))}
        </div>
        <div className="space-y-2 p-5">
          <ShadeStrip name="Primary" shades={shades.primary} own={colors.primary} />
          {shades.secondary && <ShadeStrip name="Secondary" shades={shades.secondary} own={colors.secondary} />}
          <ShadeStrip name="Neutral" shades={shades.neutral} />
        </div>
      </Card>
    </Section>
  );
}
