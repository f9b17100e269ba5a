import * as z from "zod";
import { PART_LABELS } from "@/components/brand/labels";
import { Sample } from "@/components/brand/sample";
import { Swatch } from "@/components/brand/swatch";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { derivePalette } from "@/lib/brand/core";
import { Brand, BrandColors, BrandResult } from "@/lib/brand/schemas";
import { CardLayout, type CardDefinition } from "./card";

/** What the brand's tools and a capture have in common, and the parts that only some of them give. */
const Result = BrandResult.partial({ version: true }).extend({
  warnings: z.array(z.string()).optional(),
  proposed: z
    .object({ colors: BrandColors.partial().optional(), fonts: Brand.shape.fonts.partial().optional() })
    .optional(),
});
type Result = z.infer<typeof Result>;

const COLOR_ROLES = BrandColors.keyof().options;

function Colors({ colors }: { colors: Brand["colors"] }) {
  return (
    <dl className="grid grid-cols-2 gap-4 p-4 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none">
      {COLOR_ROLES.filter((role) => colors[role]).map((role) => (
        <div key={role} className="min-w-0">
          <dt className="truncate font-medium">
            <span className="mb-2 block h-14 rounded-md border" style={{ background: colors[role] }} />
            {PART_LABELS[`colors.${role}`]}
          </dt>
          <dd className="font-mono text-xs text-muted-foreground select-all">{colors[role]}</dd>
        </div>
      ))}
    </dl>
  );
}

function TypeAndLogo({ brand: { fonts, logoUrl, colors } }: { brand: Brand }) {
  const logo = logoUrl && (
    <img
      src={logoUrl}
      alt="Logo"
      className="h-10 max-w-full rounded-md border object-contain p-1"
      style={{ background: colors.background }}
    />
  );
  const parts = [
    [PART_LABELS["fonts.heading"], fonts.heading],
    [PART_LABELS["fonts.body"], fonts.body],
    [PART_LABELS.logo, logo || "None yet"],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-4 border-t p-4 sm:grid-cols-3">
      {parts.map(([label, value]) => (
        <div key={label} className="min-w-0">
          <dt className="mb-1 text-xs text-muted-foreground">{label}</dt>
          <dd className="truncate font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Proposal({ proposed: { colors = {}, fonts = {} } }: { proposed: NonNullable<Result["proposed"]> }) {
  return (
    <Notice title="The brand is unchanged: this page is only a proposal.">
      <p className="flex flex-wrap items-center gap-1.5">
        It has
        {Object.entries(colors).map(([role, color]) => (
          <Swatch key={role} color={color} />
        ))}
        {[...new Set(Object.values(fonts))].join(" and ")}
      </p>
      <p className="mt-1">Accept it on the project’s Brand page, or ask for it to be applied.</p>
    </Notice>
  );
}

export const brandCard: CardDefinition<Result> = {
  working: "Reading the brand",
  schema: Result,
  render({ brand, version, warnings = [], proposed }) {
    const { light, dark } = derivePalette(brand);
    const status = version !== undefined && <Badge>{version > 0 ? `Version ${version}` : "Default"}</Badge>;
    return (
      <CardLayout title={brand.name ?? "Brand"} status={status}>
        {brand.description && <p className="-mt-2 wrap-anywhere text-muted-foreground">{brand.description}</p>}
        {proposed && <Proposal proposed={proposed} />}
        <Card>
          <Colors colors={brand.colors} />
          <TypeAndLogo brand={brand} />
        </Card>
        <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
          <Sample brand={brand} theme={light} label="Light" />
          <Sample brand={brand} theme={dark} label="Dark" />
        </div>
        <p className="text-xs text-muted-foreground">
          These samples show the brand’s fonts only if this device has them.
        </p>
        {warnings.length > 0 && <Notice tone="warning" title="Skipped or guessed" suggestions={warnings} />}
      </CardLayout>
    );
  },
};
