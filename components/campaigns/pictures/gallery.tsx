import { ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { PLATFORMS } from "@/lib/campaigns/platforms";
import { useStudio } from "../studio-context";
import { placementOf, sizeOf, titleOf, type Picture } from "./placements";

interface CellProps<Item> {
  renderPicture: (picture: Item) => ReactNode;
  onOpen: (picture: Item) => void;
  /** The picture whose editor has just closed, which takes the focus back. */
  returningFrom?: string;
}

function Flag({ picture }: { picture: Picture }) {
  if (picture.warnings) return <Badge tone="warning">Check</Badge>;
  if ("outdated" in picture && picture.outdated) return <Badge tone="warning">Out of date</Badge>;
  return picture.edited ? <Badge tone="accent">Edited</Badge> : null;
}

/** One placement. A carousel shows a slide at a time. */
function Cell<Item extends Picture>({
  slides,
  renderPicture,
  onOpen,
  returningFrom,
}: CellProps<Item> & { slides: Item[] }) {
  const { canEdit } = useStudio();
  const returnedTo = slides.findIndex((slide) => slide.id === returningFrom);
  const [index, setIndex] = useState(Math.max(returnedTo, 0));
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (returnedTo >= 0) opener.current?.focus();
  }, [returnedTo]);

  const picture = slides[index % slides.length];
  if (!picture) return null;
  const { label } = placementOf(picture);
  const step = (by: number) => setIndex((index + by + slides.length) % slides.length);
  return (
    <Card className="relative flex flex-col overflow-hidden transition-colors hover:border-input">
      <div className="flex flex-1 items-center justify-center bg-muted p-3">{renderPicture(picture)}</div>
      <div className="flex h-14 items-center gap-2 border-t px-3">
        <div className="min-w-0 flex-1">
          <button
            ref={opener}
            type="button"
            aria-label={`${canEdit ? "Edit" : "View"} ${titleOf(picture)}`}
            className="block w-full truncate text-left font-medium outline-none after:absolute after:inset-0 after:rounded-lg after:-outline-offset-2 focus-visible:after:outline-2"
            onClick={() => onOpen(picture)}
          >
            {label}
          </button>
          <p className="truncate text-xs text-muted-foreground tabular-nums">{sizeOf(picture)}</p>
        </div>
        {slides.length > 1 && (
          <div className="relative -mr-1.5 flex items-center text-xs text-muted-foreground tabular-nums">
            <Button
              variant="ghost"
              size="icon"
              className="w-6"
              aria-label={`Previous slide of ${label}`}
              onClick={() => step(-1)}
            >
              <ChevronLeft />
            </Button>
            {picture.slide}/{slides.length}
            <Button
              variant="ghost"
              size="icon"
              className="w-6"
              aria-label={`Next slide of ${label}`}
              onClick={() => step(1)}
            >
              <ChevronRight />
            </Button>
          </div>
        )}
      </div>
      <div className="pointer-events-none absolute top-1.5 right-1.5">
        <Flag picture={picture} />
      </div>
    </Card>
  );
}

export const GALLERY_GRID = "grid grid-cols-[repeat(auto-fill,minmax(min(100%,13.5rem),1fr))] gap-4";

export function Gallery<Item extends Picture>({ pictures, ...cell }: CellProps<Item> & { pictures: Item[] }) {
  return [...Map.groupBy(pictures, (picture) => picture.platform)].map(([platform, ofPlatform]) => (
    <section key={platform} className="mt-2 flex flex-col gap-3">
      <h2 className="text-base font-semibold tracking-tight">{PLATFORMS[platform].name}</h2>
      <div className={GALLERY_GRID}>
        {[...Map.groupBy(ofPlatform, (picture) => picture.placement)].map(([placement, slides]) => (
          <Cell key={placement} slides={slides} {...cell} />
        ))}
      </div>
    </section>
  ));
}

/** Which picture's editor is open, in place of the gallery. */
export function useOpenPicture<Item extends Picture>(pictures: Item[]) {
  const [state, setState] = useState<{ id?: string; open: boolean }>({ open: false });
  return {
    opened: state.open ? pictures.find((picture) => picture.id === state.id) : undefined,
    close: () => setState({ ...state, open: false }),
    gallery: { returningFrom: state.id, onOpen: ({ id }: Item) => setState({ id, open: true }) },
  };
}
