import { cn } from "@/components/ui/cn";
import { Field } from "@/components/ui/field";
import { Select, Textarea } from "@/components/ui/input";
import { PLATFORMS, textCounts } from "@/lib/campaigns/platforms";
import type { PlatformId } from "@/lib/campaigns/schemas";

type TextKind = "headline" | "body";

export function isTooLong(platforms: PlatformId[], kind: TextKind, text: string): boolean {
  return textCounts(platforms, kind, text).some(({ length, max }) => length > max);
}

interface ControlProps {
  value: string;
  readOnly?: boolean;
  onChange: (value: string) => void;
}

/** Text with a live count, against whichever platform leaves it least room and as that platform counts. */
export function CountedField({
  kind,
  platforms,
  value,
  readOnly,
  onChange,
}: ControlProps & { kind: TextKind; platforms: PlatformId[] }) {
  const counts = textCounts(platforms, kind, value);
  const [tightest] = counts;
  const excess = tightest ? tightest.length - tightest.max : 0;
  const cutOff = counts.find(({ length, recommended = Infinity }) => length > recommended);
  const name = tightest && PLATFORMS[tightest.platform].name;
  return (
    <Field
      label={kind === "headline" ? "Headline" : "Body text"}
      aside={
        tightest && (
          <span className={cn(excess > 0 && "font-medium text-danger")}>
            {tightest.length}/{tightest.max}
            {platforms.length > 1 && ` on ${name}`}
          </span>
        )
      }
      hint={cutOff && `${PLATFORMS[cutOff.platform].name} may cut it off after ${cutOff.recommended}.`}
      error={excess > 0 && `${excess} over the limit on ${name}.`}
    >
      <Textarea
        dir="auto"
        rows={kind === "headline" ? 1 : 3}
        className={cn("field-sizing-content resize-none", kind === "body" && "min-h-20")}
        readOnly={readOnly}
        value={value}
        onChange={({ target }) => onChange(kind === "headline" ? target.value.replaceAll("\n", " ") : target.value)}
      />
    </Field>
  );
}

export function ButtonField({
  platform,
  value,
  readOnly,
  onChange,
}: ControlProps & { platform: PlatformId | undefined }) {
  const labels = new Set([...Object.keys(platform ? PLATFORMS[platform].callsToAction : {}), value]);
  return (
    <Field label="Button">
      <Select disabled={readOnly} value={value} onChange={({ target }) => onChange(target.value)}>
        {[...labels].map((label) => (
          <option key={label}>{label}</option>
        ))}
      </Select>
    </Field>
  );
}
