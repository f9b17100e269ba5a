import { ExternalLink, Monitor, MoveHorizontal, RotateCcw, SlidersHorizontal, Smartphone, Tablet } from "lucide-react";
import { useState } from "react";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";
import type { Run } from "@/lib/factory/schemas";
import { Customiser } from "./customiser";
import { DeviceFrame, type Device } from "./device-frame";

const DEVICES = (
  [
    ["fit", "Fit", MoveHorizontal],
    ["phone", "Phone", Smartphone],
    ["tablet", "Tablet", Tablet],
    ["desktop", "Desktop", Monitor],
  ] as const
).map(([value, name, Icon]) => ({
  value,
  label: (
    <>
      <Icon />
      <span className="max-md:sr-only">{name}</span>
    </>
  ),
}));

interface PreviewPanelProps {
  run: Run;
  shown: { route: string };
  onShow: (route: string) => void;
}

export function PreviewPanel({ run: { runId, previewUrl, targets }, shown, onShow }: PreviewPanelProps) {
  const { canEdit } = useProject();
  const [device, setDevice] = useState<Device>("fit");
  const [resets, setResets] = useState(0);
  // Undefined until it is first opened; after that, closing only hides it, and keeps its draft.
  const [isCustomising, setCustomising] = useState<boolean>();

  return (
    <Card role="region" aria-label="Preview" className="overflow-hidden">
      <div className="flex flex-wrap items-center gap-2 border-b p-2">
        <Segmented label="Width" value={device} options={DEVICES} onChange={setDevice} />
        <p className="min-w-0 flex-1 truncate px-2 text-xs text-muted-foreground max-lg:invisible max-sm:px-0">
          {targets.includes("react") ? "Sample records" : "Drawn with React, with sample records"}. Nothing reaches your
          API.
        </p>
        {previewUrl && (
          <div className="flex">
            <Button
              variant="ghost"
              size="icon"
              aria-label="Reset the sample records"
              title="Reset the sample records"
              onClick={() => setResets(resets + 1)}
            >
              <RotateCcw />
            </Button>
            <Button asChild variant="ghost" size="icon">
              <a
                href={previewUrl}
                target="_blank"
                rel="noreferrer"
                aria-label="Open the preview in a new tab"
                title="Open in a new tab"
              >
                <ExternalLink />
              </a>
            </Button>
          </div>
        )}
        {canEdit && (
          <Button
            aria-expanded={isCustomising === true}
            className="aria-expanded:bg-selected"
            onClick={() => setCustomising(!isCustomising)}
          >
            <SlidersHorizontal />
            <span className="max-sm:sr-only">Customise</span>
          </Button>
        )}
      </div>
      <div className={cn("grid grid-cols-1", isCustomising && "lg:grid-cols-[minmax(0,1fr)_20rem]")}>
        {isCustomising !== undefined && (
          <div hidden={!isCustomising} className="max-lg:border-b lg:order-last lg:border-l">
            <Customiser runId={runId} onShow={onShow} />
          </div>
        )}
        {previewUrl ? (
          <DeviceFrame key={resets} url={previewUrl} device={device} shown={shown} />
        ) : (
          <Notice title="This run has no preview." className="m-4 self-start">
            Its files are not affected. Run it again for another try; the server&apos;s log has the cause.
          </Notice>
        )}
      </div>
    </Card>
  );
}
