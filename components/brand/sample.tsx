import { type ThemeColors, layoutTokensOf } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";
import { previewFont } from "./font-faces";

const BUTTON = "flex h-9 shrink-0 items-center px-3.5 font-medium";

function Mark({ brand, theme }: { brand: Brand; theme: ThemeColors }) {
  if (!brand.logoUrl) return <span className="size-5 shrink-0 rounded-full" style={{ background: theme.primary }} />;
  // A logo is drawn for the brand's own background, and may vanish on the other theme's.
  return (
    <img
      src={brand.logoUrl}
      alt=""
      className="h-7 max-w-28 rounded-sm object-contain p-0.5"
      style={{ background: brand.colors.background }}
    />
  );
}

/** A few components in one theme, with the colours, type and shapes that a generated app is given. */
export function Sample({ brand, theme, label }: { brand: Brand; theme: ThemeColors; label: string }) {
  const { radius, elevation, typography } = layoutTokensOf(brand);
  const { title, body, caption } = typography.scale;
  const heading = { fontFamily: previewFont(brand.fonts.heading), fontWeight: 600 };
  const tags = [
    ["Featured", theme.secondarySoft, theme.secondaryText],
    ["Paid", theme.successSoft, theme.successText],
    ["Due", theme.warningSoft, theme.warningText],
    ["Failed", theme.dangerSoft, theme.dangerText],
  ];
  return (
    <div
      role="img"
      aria-label={`${label} theme: sample heading, input, buttons and tags`}
      className="min-w-0 overflow-hidden rounded-lg border leading-normal"
      style={{
        background: theme.background,
        color: theme.text,
        fontFamily: previewFont(brand.fonts.body),
        fontSize: Math.min(body.fontSize, 18),
      }}
    >
      <div className="flex h-12 items-center gap-2 border-b px-4" style={{ borderColor: theme.border }}>
        <Mark brand={brand} theme={theme} />
        <span className="truncate" style={heading}>
          {brand.name ?? (!brand.logoUrl && "Your product")}
        </span>
        <span className="ml-auto" style={{ color: theme.mutedText, fontSize: caption.fontSize }}>
          {label}
        </span>
      </div>
      <div className="space-y-3 p-4">
        <div>
          <p className="truncate leading-tight" style={{ ...heading, fontSize: Math.min(title.fontSize, 32) }}>
            Ready for launch
          </p>
          <p className="mt-1" style={{ color: theme.mutedText }}>
            Invite your team, or{" "}
            <span className="underline underline-offset-2" style={{ color: theme.primaryText }}>
              read the guide
            </span>
            .
          </p>
        </div>
        <div
          className="space-y-3 border p-3"
          style={{
            background: theme.surface,
            borderColor: theme.border,
            borderRadius: Math.min(radius.lg, 28),
            boxShadow: elevation.card.shadow,
          }}
        >
          <div
            className="flex h-9 items-center border px-3"
            style={{ borderColor: theme.inputBorder, borderRadius: radius.md }}
          >
            ada@example.com
          </div>
          <div className="flex gap-2">
            <span
              className={BUTTON}
              style={{ background: theme.primary, color: theme.onPrimary, borderRadius: radius.md }}
            >
              Send invite
            </span>
            <span className={BUTTON} style={{ background: theme.muted, borderRadius: radius.md }}>
              Not now
            </span>
          </div>
        </div>
        <div className="flex flex-wrap gap-1.5 font-medium" style={{ fontSize: caption.fontSize }}>
          {tags.map(([word, background, color]) => (
            <span key={word} className="px-2 py-0.5" style={{ background, color, borderRadius: radius.sm }}>
              {word}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
