import { LayoutTemplate } from "lucide-react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { formatCount } from "@/components/ui/format";
import { Select } from "@/components/ui/input";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Skeleton } from "@/components/ui/skeleton";
import { useAction } from "@/components/ui/use-action";
import type { LayoutId } from "@/lib/campaigns/images/layouts";
import { Layout, type AdCopy, type AdSetting, type ImageAsset, type MixedMediaAsset } from "@/lib/campaigns/results";
import { EngineBadge } from "../labels";
import { useStudio } from "../studio-context";
import { Toolbar } from "../toolbar";
import { AdEditor, LayoutOptions } from "./ad-editor";
import { AdFrame, SearchFrame } from "./ad-frame";
import { Gallery, GALLERY_GRID, useOpenPicture } from "./gallery";
import { ImageEditor } from "./images-panel";
import { placementOf } from "./placements";

interface AdsPanelProps {
  assets: MixedMediaAsset[];
  images?: ImageAsset[];
  copy: AdCopy | null;
  setting: AdSetting;
  layout: LayoutId | null;
  /** How many of the ads that the campaign calls for have not been made. */
  unmade?: number;
  drawing?: boolean;
}

export function AdsPanel({ assets, images = [], copy, setting, layout, unmade = 0, drawing }: AdsPanelProps) {
  const { campaignId, canEdit, write } = useStudio();
  const searchImages = copy ? images.filter((image) => placementOf(image).frame === "search") : [];
  const pictures = [...assets, ...searchImages];
  const { opened, close, gallery } = useOpenPicture(pictures);
  const make = useAction((choices: { variation?: number; layout?: LayoutId | "auto" } = {}) =>
    write("generateMixedMedia", { campaignId, ...choices }),
  );
  const working = make.pending || drawing;

  if (opened && "url" in opened)
    return <ImageEditor image={opened} setting={setting} backLabel="All ads" onBack={close} />;
  if (opened) return <AdEditor ad={opened} copy={copy} setting={setting} onBack={close} />;
  if (pictures.length === 0) {
    return (
      <div className="flex flex-col gap-4">
        <ErrorNotice error={make.error} />
        {working ? (
          <>
            <Progress label="Making the ads" />
            <div className={GALLERY_GRID}>
              {[0, 1, 2, 3].map((cell) => (
                <Skeleton key={cell} className="h-96 rounded-lg" />
              ))}
            </div>
          </>
        ) : (
          <EmptyState
            icon={LayoutTemplate}
            title="No ads yet"
            description="The headline, button and logo on an image, for every placement. Any missing copy and images are made first."
          >
            {canEdit && (
              <Button variant="primary" onClick={() => make.run()}>
                Make ads
              </Button>
            )}
          </EmptyState>
        )}
      </div>
    );
  }

  const outdated = assets.filter((ad) => ad.outdated).length;
  const model = assets.find((ad) => !ad.edited) ?? assets[0];
  const choices = canEdit && model && copy && (
    <>
      <Select
        aria-label="Copy for all ads"
        className="w-56 max-w-full"
        disabled={working}
        value={model.variation}
        onChange={({ target }) => make.run({ variation: Number(target.value) })}
      >
        {copy.headlines.map((headline, index) => (
          <option key={index} value={index + 1}>
            {index + 1}. {headline}
          </option>
        ))}
      </Select>
      <Select
        aria-label="Layout for all ads"
        className="w-44"
        disabled={working}
        value={layout ?? "auto"}
        onChange={({ target }) => make.run({ layout: Layout.safeParse(target.value).data ?? "auto" })}
      >
        <option value="auto">Automatic layout</option>
        <LayoutOptions />
      </Select>
    </>
  );

  return (
    <div className="flex flex-col gap-4">
      <Toolbar actions={choices}>
        {copy && <EngineBadge verb="Copy" engine={copy.engine} />}
        <span>
          {[
            assets.length > 0 && formatCount(assets.length, "ad"),
            searchImages.length > 0 && formatCount(searchImages.length, "search image"),
          ]
            .filter(Boolean)
            .join(", ")}
        </span>
      </Toolbar>
      {working && <Progress label="Making the ads" />}
      <ErrorNotice error={make.error} />
      {outdated + unmade > 0 && (
        <Notice
          tone="warning"
          title={
            outdated > 0
              ? `${formatCount(outdated, "ad is", "ads are")} older than the copy, images or brand.`
              : `${formatCount(unmade, "ad has", "ads have")} not been made yet.`
          }
          action={
            canEdit && (
              <Button size="sm" pending={working} onClick={() => make.run()}>
                Update ads
              </Button>
            )
          }
        >
          Updating keeps your hand edits.
        </Notice>
      )}
      <Gallery
        pictures={pictures}
        renderPicture={(picture) =>
          "url" in picture ? (
            <SearchFrame image={picture} copy={copy} setting={setting} />
          ) : (
            <AdFrame ad={picture} copy={copy} setting={setting} />
          )
        }
        {...gallery}
      />
    </div>
  );
}
