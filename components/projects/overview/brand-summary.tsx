import type { CSSProperties } from "react";
import { FontFaces, previewFont } from "@/components/brand/font-faces";
import { Card } from "@/components/ui/card";
import { readableOn } from "@/lib/brand/core";
import type { BrandDetails } from "@/lib/brand/schemas";

const COLORS = [
  ["primary", "Primary"],
  ["secondary", "Secondary"],
  ["background", "Background"],
  ["text", "Text"],
] as const;

const FONTS = [
  ["heading", "Headings"],
  ["body", "Body"],
] as const;

export function BrandSummary({ details, projectName }: { details: BrandDetails; projectName: string }) {
  const { name, description, logoUrl, colors, fonts } = details.brand;
  const isDefault = details.version === 0;
  return (
    <Card className="grid grid-cols-1 overflow-hidden md:grid-cols-5">
      <FontFaces files={details.fontFiles} />
      <div
        className="flex min-h-36 flex-col justify-end gap-1 p-5 md:col-span-2"
        style={{ background: colors.primary, color: readableOn(colors.primary), fontFamily: previewFont(fonts.body) }}
      >
        {logoUrl && (
          <img
            src={logoUrl}
            alt="Logo"
            className="mb-auto h-9 max-w-40 self-start rounded-md object-contain p-1.5"
            style={{ background: colors.background }}
          />
        )}
        <p className="truncate text-xl font-semibold" style={{ fontFamily: previewFont(fonts.heading) }}>
          {name ?? (isDefault ? "Default brand" : projectName)}
        </p>
        <p className="line-clamp-2">{isDefault ? "Apps and ads wear this until you set your own." : description}</p>
      </div>
      <div className="grid grid-cols-2 content-center gap-x-4 gap-y-5 p-5 md:col-span-3 xl:grid-cols-3">
        {COLORS.map(
          ([key, label]) =>
            colors[key] && <Trait key={key} label={label} value={colors[key]} style={{ background: colors[key] }} />,
        )}
        {FONTS.map(([key, label]) => (
          <Trait
            key={key}
            label={label}
            value={fonts[key]}
            style={{ fontFamily: previewFont(fonts[key]) }}
            sample="Aa"
          />
        ))}
      </div>
    </Card>
  );
}

function Trait(props: { label: string; value: string; style: CSSProperties; sample?: string }) {
  return (
    <div className="flex items-center gap-2.5">
      <span
        aria-hidden
        className="grid size-9 shrink-0 place-items-center rounded-md text-base inset-ring inset-ring-foreground/15"
        style={props.style}
      >
        {props.sample}
      </span>
      <p className="min-w-0">
        <span className="block text-xs text-muted-foreground">{props.label}</span>
        <span className="block truncate font-medium">{props.value}</span>
      </p>
    </div>
  );
}
