import { ArrowLeft, ExternalLink } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { useStudio } from "../studio-context";
import { Toolbar } from "../toolbar";
import { useVersions } from "../versions";
import { sizeOf, titleOf, type Picture } from "./placements";

interface PictureEditorProps {
  picture: Picture;
  backLabel: string;
  onBack: () => void;
  preview: ReactNode;
  /** Sits under the preview, beside the size. */
  previewOption?: ReactNode;
  /** The controls. */
  children: ReactNode;
}

export function EditorGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card role="group" aria-label={title} className="flex flex-col gap-4 p-5">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </Card>
  );
}

/** One picture at a larger size, with its controls and versions. It is no dialog, since a card is only as tall as its content. */
export function PictureEditor({ picture, backLabel, onBack, preview, previewOption, children }: PictureEditorProps) {
  const { canEdit, openLink } = useStudio();
  const versions = useVersions(picture);
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => back.current?.focus(), []);

  return (
    <div className="@container flex flex-col gap-4">
      <Toolbar actions={versions.buttons}>
        <Button ref={back} onClick={onBack}>
          <ArrowLeft />
          {backLabel}
        </Button>
        <h2 className="font-semibold text-foreground">{titleOf(picture)}</h2>
      </Toolbar>
      {versions.list}
      {picture.warnings?.map((warning) => (
        <Notice key={warning} tone="warning" title={warning} />
      ))}
      <div className="flex flex-col gap-4 @2xl:flex-row @2xl:items-start">
        <Card className="flex-1 overflow-hidden">
          <div className="flex min-h-64 items-center justify-center bg-muted p-4 @2xl:p-8">{preview}</div>
          <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-t py-2 pr-2 pl-5">
            <p className="mr-auto text-xs text-muted-foreground tabular-nums">
              {sizeOf(picture)} · Version {picture.version} ·{" "}
              {picture.brandVersion > 0 ? `Brand version ${picture.brandVersion}` : "Default brand"}
            </p>
            {previewOption}
            <Button
              variant="ghost"
              size="sm"
              onClick={() => openLink("url" in picture ? picture.url : picture.compositeUrl)}
            >
              <ExternalLink />
              Full size
            </Button>
          </div>
        </Card>
        {canEdit && <div className="flex shrink-0 flex-col gap-4 @2xl:w-72 @4xl:w-88">{children}</div>}
      </div>
    </div>
  );
}
