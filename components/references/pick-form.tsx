"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { api } from "@/components/api/client";
import { PART_LABELS } from "@/components/brand/labels";
import { Button } from "@/components/ui/button";
import { DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { Select, Textarea } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { COLOR_ROLES, elementAt, exactColor, type Point } from "@/lib/references/core";
import type { EntryKind, OutlineItem, Reference } from "@/lib/references/schemas";
import { Selector } from "./evidence";
import { useAnnounce } from "./use-announce";
import { elementName } from "./words";

interface PickFormProps {
  referenceId: string;
  kind: EntryKind;
  page: NonNullable<Reference["page"]>;
  outline: OutlineItem[];
  point: Point;
  onSaved: () => void;
}

/** The colour of one pixel, for the preview. The server reads it again when the pick is saved. */
function usePixel(url: string, { x, y }: Point): string | undefined {
  const [hex, setHex] = useState<string>();
  useEffect(() => {
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
    image.onload = () => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      canvas?.drawImage(image, -x, -y);
      const channels = [...(canvas?.getImageData(0, 0, 1, 1).data.subarray(0, 3) ?? [])];
      setHex(`#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`);
    };
  }, [url, x, y]);
  return hex;
}

function Preview({ kind, page, outline, point }: Omit<PickFormProps, "referenceId" | "onSaved">) {
  const pixel = usePixel(page.url, point);
  const hex = pixel && exactColor(pixel, outline, point);
  const element = elementAt(outline, point);
  const { x = 0, y = 0, width = 1, height = 1 } = element?.box ?? {};
  return (
    <div className="flex items-center gap-3">
      <div
        className="flex h-16 w-28 shrink-0 overflow-hidden rounded-md border bg-muted"
        style={{ background: kind === "color" ? hex : undefined }}
      >
        {kind === "element" && (
          <svg aria-hidden viewBox="0 0 112 64" className="size-full">
            <svg viewBox={`0 0 ${width} ${height}`}>
              <svg width={width} height={height} className="overflow-hidden">
                <image href={page.url} x={-x} y={-y} width={page.width} height={page.height} />
              </svg>
            </svg>
          </svg>
        )}
      </div>
      <div className="min-w-0">
        <p className="truncate font-medium">
          {kind === "color" ? hex : (element?.text ?? elementName({ ...element }))}
        </p>
        {element && <Selector selector={element.selector} />}
      </div>
    </div>
  );
}

export function PickForm({ referenceId, onSaved, ...pick }: PickFormProps) {
  const { kind, point } = pick;
  const router = useRouter();
  const announce = useAnnounce();
  const [comment, setComment] = useState("");
  const [choice, setChoice] = useState("");
  const save = useAction(async () => {
    const role = COLOR_ROLES.find((name) => name === choice);
    const { hex, brandChange, warnings } = await api.references.pick({
      referenceId,
      kind,
      x: point.x,
      y: point.y,
      comment,
      role,
    });
    announce(`Picked ${hex ?? "the element"}`, brandChange);
    for (const warning of warnings) toast.warning(warning);
    router.refresh();
    onSaved();
  });
  return (
    <Form onSubmit={save.run}>
      <Preview {...pick} />
      <Field label="Comment" aside="Optional">
        <Textarea
          maxLength={2000}
          placeholder="What do you like about it?"
          value={comment}
          onChange={(event) => setComment(event.target.value)}
        />
      </Field>
      {kind === "color" && (
        <Field label="Use in the brand as">
          <Select value={choice} onChange={(event) => setChoice(event.target.value)}>
            <option value="">Nothing; only keep it here</option>
            {COLOR_ROLES.map((role) => (
              <option key={role} value={role}>
                {PART_LABELS[`colors.${role}`]}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <ErrorNotice error={save.error} />
      <DialogFooter>
        <Button type="submit" variant="primary" pending={save.pending}>
          Save pick
        </Button>
      </DialogFooter>
    </Form>
  );
}
