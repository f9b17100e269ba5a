import { Trash2 } from "lucide-react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import type { PlatformId } from "@/lib/campaigns/schemas";
import { useStudio } from "../studio-context";
import { ButtonField, CountedField } from "./counted-field";
import type { Variation } from "./variations";

interface VariationCardProps {
  number: number;
  variation: Variation;
  platforms: PlatformId[];
  edited: boolean;
  onChange: (variation: Variation) => void;
  onRemove?: () => void;
}

export function VariationCard({ number, variation, platforms, edited, onChange, onRemove }: VariationCardProps) {
  const { canEdit } = useStudio();
  const bind = (part: keyof Variation) => ({
    value: variation[part],
    readOnly: !canEdit,
    onChange: (value: string) => onChange({ ...variation, [part]: value }),
  });
  return (
    <Card role="group" aria-label={`Variation ${number}`} className="flex flex-col gap-4 p-5">
      <div className="flex h-6 items-center gap-2">
        <h2 className="font-semibold">Variation {number}</h2>
        {edited && <Badge tone="accent">Edited</Badge>}
        {canEdit && onRemove && (
          <Button
            variant="ghost"
            size="icon"
            className="-mr-2 ml-auto"
            aria-label={`Remove variation ${number}`}
            onClick={onRemove}
          >
            <Trash2 />
          </Button>
        )}
      </div>
      <CountedField kind="headline" platforms={platforms} {...bind("headline")} />
      <CountedField kind="body" platforms={platforms} {...bind("body")} />
      <div className="mt-auto">
        <ButtonField platform={platforms[0]} {...bind("button")} />
      </div>
    </Card>
  );
}
