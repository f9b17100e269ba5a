"use client";

import { Crosshair, MousePointerClick, Pipette } from "lucide-react";
import { useState, type KeyboardEvent, type MouseEvent } from "react";
import { useProject } from "@/components/projects/project-context";
import { Card } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Section } from "@/components/ui/page";
import { Segmented } from "@/components/ui/segmented";
import { elementAt, type Point } from "@/lib/references/core";
import type { Box, EntryKind, OutlineItem, Reference } from "@/lib/references/schemas";
import { PickForm } from "./pick-form";

interface PickerProps {
  referenceId: string;
  page: NonNullable<Reference["page"]>;
  outline: OutlineItem[];
}

const MODES = [
  {
    value: "element",
    label: (
      <>
        <MousePointerClick /> Element
      </>
    ),
  },
  {
    value: "color",
    label: (
      <>
        <Pipette /> Colour
      </>
    ),
  },
] as const;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The screenshot of a page. An editor picks from it with a pointer, or with the arrow keys and Enter. */
export function Picker({ referenceId, page, outline }: PickerProps) {
  const { canEdit } = useProject();
  const [kind, setKind] = useState<EntryKind>(outline.length > 0 ? "element" : "color");
  const [cursor, setCursor] = useState<Point & { byKeys?: boolean }>();
  const [picked, setPicked] = useState<Point>();
  const hovered = kind === "element" && cursor ? elementAt(outline, cursor) : undefined;

  const within = (x: number, y: number): Point => ({
    x: Math.min(page.width - 1, Math.max(0, Math.floor(x))),
    y: Math.min(page.height - 1, Math.max(0, Math.floor(y))),
  });
  const placeOf = ({ x, y, width, height }: Box) => ({
    left: `${(100 * x) / page.width}%`,
    top: `${(100 * y) / page.height}%`,
    width: `${(100 * width) / page.width}%`,
    height: `${(100 * height) / page.height}%`,
  });

  function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    return within(((clientX - left) * page.width) / width, ((clientY - top) * page.width) / width);
  }

  function move(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const { x, y } = cursor ?? { x: page.width / 2, y: 40 };
    const step = event.shiftKey ? 80 : 10;
    setCursor({ ...within(x + direction.x * step, y + direction.y * step), byKeys: true });
  }

  const image = (
    <img src={page.url} width={page.width} height={page.height} alt="The page" draggable={false} className="w-full" />
  );
  return (
    <Section
      title={canEdit ? `Click to pick ${kind === "color" ? "a colour" : "an element"}` : "Screenshot"}

      actions={
        canEdit &&
        outline.length > 0 && <Segmented label="What to pick" value={kind} options={MODES} onChange={setKind} />
      }
      className="lg:sticky lg:top-6"
    >
      <Card tabIndex={canEdit ? undefined : 0} className="max-h-[75vh] overflow-y-auto">
        {canEdit ? (
          <button
            type="button"
            aria-label="Pick from the screenshot. The arrow keys move, further with Shift, and Enter picks"
            className="relative block w-full cursor-crosshair overflow-hidden -outline-offset-2"
            onMouseMove={(event) => setCursor(pointOf(event))}
            onMouseLeave={() => setCursor(undefined)}
            onKeyDown={move}
            // A click that a key made has no position.
            onClick={(event) => setPicked(event.detail === 0 ? cursor : pointOf(event))}
          >
            {image}
            {hovered && (
              <span className="absolute bg-accent/15 ring-2 ring-accent ring-inset" style={placeOf(hovered.box)} />
            )}
            {cursor?.byKeys && (
              <span
                ref={(mark) => mark?.scrollIntoView({ block: "nearest" })}
                className="absolute scroll-m-12"
                style={placeOf({ ...cursor, width: 0, height: 0 })}
              >
                <Crosshair className="size-5 -translate-1/2 rounded-full bg-card/70" />
              </span>
            )}
          </button>
        ) : (
          image
        )}
      </Card>
      <Dialog
        title={kind === "color" ? "Pick this colour" : "Pick this element"}
        open={Boolean(picked)}
        onOpenChange={() => setPicked(undefined)}
      >
        {picked && (
          <PickForm {...{ referenceId, kind, page, outline }} point={picked} onSaved={() => setPicked(undefined)} />
        )}
      </Dialog>
    </Section>
  );
}
