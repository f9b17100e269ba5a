"use client";

import { Download } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Select, Textarea } from "@/components/ui/input";
import { exportBrand } from "@/lib/brand/core";
import type { Brand, ExportFormat } from "@/lib/brand/schemas";

const FORMATS: Record<ExportFormat, { label: string; hint: string }> = {
  css: { label: "CSS variables", hint: "Both themes and the shades, for any style sheet" },
  tailwind: { label: "Tailwind theme", hint: "For Tailwind 4: bg-primary, text-on-primary, font-heading" },
  dtcg: { label: "Design tokens (DTCG)", hint: "For Figma, Style Dictionary and other token tools" },
  layout: { label: "layout.tokens.json", hint: "For launchloom generate --tokens" },
  markdown: { label: "Guide for a coding agent", hint: "Put it beside your agent's instructions" },
};

function ExportForm({ brand }: { brand: Brand }) {
  const [format, setFormat] = useState<ExportFormat>("css");
  const { name, content } = exportBrand(brand, format);
  return (
    <>
      <Field label="Format" hint={FORMATS[format].hint}>
        <Select value={format} onChange={(event) => setFormat(event.target.value as ExportFormat)}>
          {Object.entries(FORMATS).map(([value, { label }]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <div className="relative">
        <Textarea
          readOnly
          aria-label={name}
          value={content}
          rows={16}
          wrap="off"
          className="resize-none bg-muted/60 font-mono text-xs sm:text-xs"
        />
        <CopyButton text={content} label={`Copy ${name}`} className="absolute top-1.5 right-4 border bg-card" />
      </div>
      <DialogFooter>
        <Button variant="primary" asChild>
          <a download={name} href={`data:application/octet-stream,${encodeURIComponent(content)}`}>
            Download {name}
          </a>
        </Button>
      </DialogFooter>
    </>
  );
}

export function ExportDialog({ brand }: { brand: Brand }) {
  return (
    <Dialog
      title="Export the brand"
      className="max-w-2xl"
      trigger={
        <Button>
          <Download /> Export
        </Button>
      }
    >
      <ExportForm brand={brand} />
    </Dialog>
  );
}
