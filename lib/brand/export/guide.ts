import { type ThemeColors, derivePalette } from "../palette";
import type { Brand } from "../schemas";
import { colorVariable } from "./css";

const USES: [keyof ThemeColors, string][] = [
  ["background", "The page"],
  ["surface", "Cards, menus and dialogs"],
  ["muted", "Table heads and hovered rows"],
  ["border", "Dividers"],
  ["inputBorder", "Outlines of inputs"],
  ["text", "Body text and headings"],
  ["mutedText", "Captions and hints"],
  ["primary", "The main button"],
  ["onPrimary", "Text on the main button"],
  ["primaryText", "Links"],
  ["secondary", "A second accent, used sparingly"],
  ["dangerText", "Errors"],
  ["successText", "Success"],
  ["warningText", "Warnings"],
];

/** Names and descriptions may come from a captured page, so they must not become links, markup or headings. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>|#&~]/g, "\\$&");
}

function listed<Value>(
  label: string,
  scale: Record<string, Value> | undefined,
  format: (value: Value) => string,
): string[] {
  const steps = Object.entries(scale ?? {}).map(([name, value]) => `${name} ${format(value)}`);
  return steps.length > 0 ? [`- ${label}: ${steps.join("; ")}`] : [];
}

/** A short guide to put beside a coding agent's instructions. */
export function exportGuide(brand: Brand): string {
  const { light, dark, scheme } = derivePalette(brand);
  const rows = USES.filter(([role]) => role !== "secondary" || brand.colors.secondary).map(
    ([role, use]) => `| \`${colorVariable(role)}\` | \`${light[role]}\` | \`${dark[role]}\` | ${use} |`,
  );
  return [
    `# Brand guide${brand.name ? `: ${plain(brand.name)}` : ""}`,
    ...(brand.description ? ["", `Its own description, quoted: "${plain(brand.description)}"`] : []),
    "",
    "## Colours",
    "",
    `The ${scheme} theme is the default. Each text colour meets WCAG AA on the page, on surfaces and on muted areas.`,
    "",
    "| Variable | Light | Dark | Use |",
    "| --- | --- | --- | --- |",
    ...rows,
    "",
    "## Type and shape",
    "",
    `- Headings: ${plain(brand.fonts.heading)}`,
    `- Body: ${plain(brand.fonts.body)}`,
    ...listed(
      "Text sizes",
      brand.typeScale,
      ({ fontSize, lineHeight }) => `${fontSize}${lineHeight ? `/${lineHeight}` : ""}px`,
    ),
    ...listed("Radii", brand.radii, (radius) => `${radius}px`),
    ...(brand.spacing ? [`- Spacing, in px: ${brand.spacing.join(", ")}`] : []),
    ...listed("Shadows", brand.shadows, (shadow) => `\`${shadow}\``),
    ...(brand.logoUrl ? [`- Logo (the link expires, so save the file): <${brand.logoUrl}>`] : []),
    "",
    "## Rules",
    "",
    "- Use these values through their variables, and add no others.",
    "- Give a view one filled primary button. Keep surfaces neutral; any other colour means status.",
    "- For the primary colour as text, use `--color-primary-text`: `--color-primary` may be too faint to read.",
    "",
  ].join("\n");
}
