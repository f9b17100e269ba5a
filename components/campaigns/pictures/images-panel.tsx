import { Images, RefreshCw } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { EmptyState } from "@/components/ui/empty-state";
import { formatCount } from "@/components/ui/format";
import { Checkbox } from "@/components/ui/input";
import type { AdSetting, ImageAsset } from "@/lib/campaigns/results";
import { EngineBadge } from "../labels";
import { useStudio } from "../studio-context";
import { Toolbar } from "../toolbar";
import { Gallery, useOpenPicture } from "./gallery";
import { PictureEditor } from "./picture-editor";
import { PictureSource, type PictureRequest } from "./picture-source";
import { titleOf } from "./placements";
import { ReplacePicture } from "./replace-picture";

const VERBS = { rules: "Drawn", model: "Generated", caller: "Supplied" };

function BareImage({ image, className }: { image: ImageAsset; className: string }) {
  return (
    <img
      src={image.url}
      alt={titleOf(image)}
      {...image.dimensions}
      loading="lazy"
      className={cn("size-auto max-w-full min-w-0 rounded-sm shadow-xs", className)}
    />
  );
}

export function ImageEditor({
  image,
  setting,
  ...back
}: {
  image: ImageAsset;
  setting: AdSetting;
  backLabel: string;
  onBack: () => void;
}) {
  return (
    <PictureEditor picture={image} preview={<BareImage image={image} className="max-h-128" />} {...back}>
      <ReplacePicture picture={image} imageService={setting.imageService} />
    </PictureEditor>
  );
}

export function ImagesPanel({ images, setting }: { images: ImageAsset[]; setting: AdSetting }) {
  const { campaignId, canEdit, write } = useStudio();
  const { opened, close, gallery } = useOpenPicture(images);
  const [choosing, setChoosing] = useState(false);
  const [replaceEdits, setReplaceEdits] = useState(false);
  const chosenByHand = images.filter((image) => image.edited).length;

  async function generate(request: PictureRequest) {
    await write("generateAdImages", { campaignId, ...request, replaceEdits });
    setChoosing(false);
  }
  const source = <PictureSource several imageService={setting.imageService} onRequest={generate} />;

  if (opened) return <ImageEditor image={opened} setting={setting} backLabel="All images" onBack={close} />;
  if (images.length === 0) {
    return (
      <EmptyState
        icon={Images}
        title="No images yet"
        description="A background for every placement, at its exact size."
      >
        {canEdit && <div className="w-80 max-w-[70vw] text-left">{source}</div>}
      </EmptyState>
    );
  }
  return (
    <div className="flex flex-col gap-4">
      <Toolbar
        actions={
          canEdit && (
            <Button aria-expanded={choosing} onClick={() => setChoosing(!choosing)}>
              <RefreshCw />
              Replace all
            </Button>
          )
        }
      >
        {[...new Set(images.map((image) => image.engine))].map((engine) => (
          <EngineBadge key={engine} verb={VERBS[engine]} engine={engine} />
        ))}
        <span>{formatCount(images.length, "image")}</span>
      </Toolbar>
      {choosing && (
        <Card className="grid grid-cols-1 gap-x-8 gap-y-4 p-5 md:grid-cols-[minmax(0,1fr)_22rem]">
          <div className="flex flex-col gap-1">
            <h2 className="font-semibold">New images for every placement</h2>
            <p className="text-muted-foreground">
              The present ones stay among each image’s versions. To change just one, open it below.
            </p>
            {chosenByHand > 0 && (
              <Checkbox
                className="mt-3"
                label={`Also replace ${formatCount(chosenByHand, "image")} chosen by hand`}
                checked={replaceEdits}
                onChange={({ target }) => setReplaceEdits(target.checked)}
              />
            )}
          </div>
          {source}
        </Card>
      )}
      <Gallery
        pictures={images}
        renderPicture={(image) => <BareImage image={image} className="max-h-56" />}
        {...gallery}
      />
    </div>
  );
}
