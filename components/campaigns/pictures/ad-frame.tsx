import { Bookmark, ChevronUp, Ellipsis, Heart, MessageCircle, Send } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "@/components/ui/cn";
import { buttonText } from "@/lib/campaigns/platforms";
import type { AdCopy, AdSetting, ImageAsset, MixedMediaAsset } from "@/lib/campaigns/results";
import { placementOf, titleOf } from "./placements";

interface FrameProps {
  ad: MixedMediaAsset;
  copy: AdCopy | null;
  setting: AdSetting;
  showSafeZone?: boolean;
}

interface Parts {
  setting: AdSetting;
  headline: string;
  caption: string;
  button: string;
  children: ReactNode;
}

// A frame's sizes are in `em`, and its font size follows its width, so that it scales like a picture.
const SCALED = "text-[length:4.4cqw] leading-snug [&_.lucide]:size-[1.4em]";

function Avatar({ setting: { logoUrl, advertiser } }: { setting: AdSetting }) {
  return (
    <span className="grid size-[2.4em] shrink-0 place-items-center overflow-hidden rounded-full border bg-muted font-semibold text-foreground">
      {logoUrl ? (
        <img src={logoUrl} alt="" className="size-full bg-white object-contain p-[0.2em]" />
      ) : (
        [...advertiser][0]?.toUpperCase()
      )}
    </span>
  );
}

function Byline({ setting, label = "Sponsored" }: { setting: AdSetting; label?: string }) {
  return (
    <div className="flex items-center gap-[0.7em]">
      <Avatar setting={setting} />
      <div className="min-w-0 flex-1 leading-tight">
        <p className="truncate font-semibold">{setting.advertiser}</p>
        <p className="truncate text-[0.85em] opacity-75">{label}</p>
      </div>
      <Ellipsis />
    </div>
  );
}

function FeedFrame({ setting, headline, caption, button, children }: Parts) {
  return (
    <div className={cn(SCALED, "overflow-hidden rounded-[0.7em] bg-card shadow-sm")}>
      <div className="flex flex-col gap-[0.6em] p-[0.9em]">
        <Byline setting={setting} />
        <p dir="auto" className="line-clamp-2 wrap-anywhere">
          {caption}
        </p>
      </div>
      {children}
      <div className="flex items-center gap-[0.8em] p-[0.9em]">
        <div className="min-w-0 flex-1">
          {setting.site && <p className="truncate text-[0.85em] text-muted-foreground">{setting.site}</p>}
          <p dir="auto" className="truncate font-semibold">
            {headline}
          </p>
        </div>
        <span className="shrink-0 rounded-[0.45em] bg-selected px-[0.9em] py-[0.5em] font-medium">{button}</span>
      </div>
    </div>
  );
}

/** A phone's screen. The platform draws in white over the picture, whatever our theme. */
function StoryFrame({ setting, caption, button, children, rail }: Parts & { rail: boolean }) {
  return (
    <div className={cn(SCALED, "relative overflow-hidden rounded-[1.2em] bg-black text-white shadow-sm")}>
      {children}
      <div className="absolute inset-x-0 top-0 bg-linear-to-b from-black/60 to-transparent p-[0.9em] pb-[1.6em]">
        <div className="mb-[0.6em] h-[0.2em] rounded-full bg-linear-to-r from-white from-35% to-white/40 to-35%" />
        {!rail && <Byline setting={setting} />}
      </div>
      <div className="absolute inset-x-0 bottom-0 flex items-end gap-[0.8em] bg-linear-to-t from-black/75 to-transparent p-[0.9em] pt-[2.5em]">
        <div className="flex min-w-0 flex-1 flex-col gap-[0.4em]">
          {rail ? (
            <>
              <p className="truncate font-semibold">{setting.advertiser}</p>
              <p dir="auto" className="line-clamp-2 wrap-anywhere">
                {caption}
              </p>
            </>
          ) : (
            <ChevronUp className="self-center" />
          )}
          <span
            className={cn(
              "bg-white px-[1.4em] py-[0.5em] text-center font-semibold text-black",
              rail ? "rounded-[0.4em]" : "self-center rounded-full",
            )}
          >
            {button}
          </span>
        </div>
        {rail && (
          <div className="flex flex-col gap-[1.1em] pb-[0.4em]">
            <Heart />
            <MessageCircle />
            <Bookmark />
            <Send />
          </div>
        )}
      </div>
    </div>
  );
}

function Lines({ count }: { count: number }) {
  return (
    <div className="flex min-w-8 flex-1 flex-col gap-[0.5em]">
      {Array.from({ length: count }, (_, line) => (
        <div key={line} className="h-[0.5em] rounded-full bg-selected last:w-2/3" />
      ))}
    </div>
  );
}

/** A page of somebody's site, with the banner above its text or, if it is tall, beside it. */
function BannerFrame({ width, height, children }: { width: number; height: number; children: ReactNode }) {
  const tall = height > width;
  return (
    <div className={cn(SCALED, "flex gap-[0.9em] rounded-[0.7em] bg-card p-[0.9em] shadow-sm", !tall && "flex-col")}>
      <Lines count={tall ? 14 : 2} />
      <div className="max-w-full shrink-0 self-center" style={{ width: tall ? `${(width / height) * 22}em` : width }}>
        {children}
      </div>
      {!tall && <Lines count={3} />}
    </div>
  );
}

function SafeZone({ ad }: { ad: MixedMediaAsset }) {
  const { safeZone, width, height } = placementOf(ad);
  const { top, right, bottom, left } = safeZone;
  const inset = [top / height, right / width, bottom / height, left / width]
    .map((share) => `${share * 100}%`)
    .join(" ");
  return <div className="absolute border border-dashed border-white shadow-[0_0_0_100vmax_#0008]" style={{ inset }} />;
}

/** An ad among the parts of the interface that its placement shows around it. A likeness, not the platform's own. */
export function AdFrame({ ad, copy, setting, showSafeZone }: FrameProps) {
  const { frame } = placementOf(ad);
  const parts = {
    setting,
    headline: ad.overlayText.headline,
    caption: copy?.bodyText[(ad.variation - 1) % copy.bodyText.length] ?? "",
    button: buttonText(ad.overlayText.cta, copy?.language ?? null),
    children: (
      <div className="relative overflow-hidden">
        <img
          src={ad.compositeUrl}
          alt={`${titleOf(ad)}. ${ad.overlayText.headline}`}
          {...ad.dimensions}
          loading="lazy"
          className="h-auto w-full"
        />
        {showSafeZone && <SafeZone ad={ad} />}
      </div>
    ),
  };
  const hasRail = ad.platform === "tiktok" || ad.platform === "youtube";
  return (
    <div className={cn("@container w-full", frame === "story" ? "max-w-[min(88%,20rem)]" : "max-w-md")}>
      {frame === "story" && <StoryFrame {...parts} rail={hasRail} />}
      {frame === "banner" && <BannerFrame {...ad.dimensions}>{parts.children}</BannerFrame>}
      {frame !== "story" && frame !== "banner" && <FeedFrame {...parts} />}
    </div>
  );
}

/** A search result: the copy as text, with the image beside it rather than under it. */
export function SearchFrame({ image, copy, setting }: Omit<FrameProps, "ad"> & { image: ImageAsset }) {
  return (
    <div className="@container w-full max-w-md">
      <div className={cn(SCALED, "flex flex-col gap-[0.7em] rounded-[0.7em] bg-card p-[1.1em] shadow-sm")}>
        <Byline setting={setting} label={["Sponsored", setting.site].filter(Boolean).join(" · ")} />
        <p dir="auto" className="text-[1.25em] leading-tight wrap-anywhere text-accent">
          {copy?.headlines.slice(0, 2).join(" | ")}
        </p>
        <div className="flex items-start gap-[0.8em]">
          <p dir="auto" className="min-w-0 flex-1 wrap-anywhere text-muted-foreground">
            {copy?.bodyText[0]}
          </p>
          <img
            src={image.url}
            alt={titleOf(image)}
            {...image.dimensions}
            loading="lazy"
            className="h-auto w-1/3 rounded-[0.5em]"
          />
        </div>
      </div>
    </div>
  );
}
