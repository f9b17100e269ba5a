import { DEFAULT_BRAND, derivePalette, type ThemeColors } from "@/lib/brand/core";
import type { Brand } from "@/lib/brand/schemas";
import type { Blueprint } from "../plan/blueprint";
import { colorLiteral } from "../plan/constants";
import { memberName } from "../plan/identifiers";
import { assign, block, type Code, construct, documented, lines, listOf } from "../source/code";
import { namedParameters, spaced, statement, typed } from "../source/code";
import { doubleLiteral, stringLiteral } from "../source/text";

/** Material's colour roles, and the colour of the brand's palette that fills each. */
const ROLES = {
  primary: "primary",
  onPrimary: "onPrimary",
  primaryContainer: "primarySoft",
  onPrimaryContainer: "primaryText",
  secondary: "secondary",
  onSecondary: "onSecondary",
  secondaryContainer: "secondarySoft",
  onSecondaryContainer: "secondaryText",
  error: "danger",
  onError: "onDanger",
  surface: "background",
  onSurface: "text",
  onSurfaceVariant: "mutedText",
  surfaceContainer: "surface",
  surfaceContainerHighest: "muted",
  outline: "inputBorder",
  outlineVariant: "border",
} satisfies Record<string, keyof ThemeColors>;

const HEADING_STYLES = ["display", "headline", "title"].flatMap((role) =>
  ["Large", "Medium", "Small"].map((size) => role + size),
);

const constant = (name: string, value: Code) => statement(assign(`static const ${name}`, value));

function colorScheme(brightness: string, colors: ThemeColors): Code {
  const roles = Object.entries(ROLES).map(([role, color]) => [role, colorLiteral(colors[color])]);
  return construct("ColorScheme", { brightness: `Brightness.${brightness}`, ...Object.fromEntries(roles) });
}

function scalesOf({ radii = {}, typeScale = {}, spacing = [] }: Brand): [string, Code][][] {
  const sizes = Object.entries(typeScale).map(([name, { fontSize, lineHeight }]): [string, Code] => {
    const height = !!lineHeight && fontSize > 0 && String(Number((lineHeight / fontSize).toFixed(3)));
    return [`text ${name}`, construct("TextStyle", { fontSize: String(fontSize), height })];
  });
  return [
    sizes,
    Object.entries(radii).map(([name, radius]) => [`radius ${name}`, doubleLiteral(radius)]),
    spacing.length > 0 ? [["spacing scale", listOf(spacing.map(doubleLiteral))]] : [],
  ];
}

/** The project's brand as a class of its own, so that its names never meet the intent's. */
export function writeBrandTheme({ context, themeClass }: Blueprint): Code {
  const brand = context.brand ?? DEFAULT_BRAND;
  const palette = derivePalette(brand);
  const taken = new Set<string>();
  const scales = scalesOf(brand)
    .map((scale) => scale.map(([name, value]) => [memberName(name), value] as const))
    .map((scale) => scale.filter(([name]) => !taken.has(name) && taken.add(name)))
    .flatMap((scale) => (scale.length > 0 ? [lines(...scale.map(([name, value]) => constant(name, value)))] : []));
  const headings = construct("const TextTheme", Object.fromEntries(HEADING_STYLES.map((name) => [name, "heading"])));
  const members = [
    lines(
      constant("headingFont", stringLiteral(brand.fonts.heading)),
      constant("bodyFont", stringLiteral(brand.fonts.body)),
    ),
    constant("lightColors", colorScheme("light", palette.light)),
    constant("darkColors", colorScheme("dark", palette.dark)),
    ...scales,
    lines("static final light = _themeOf(lightColors);", "static final dark = _themeOf(darkColors);"),
    block("static ThemeData _themeOf(ColorScheme colors)", [
      "const heading = TextStyle(fontFamily: headingFont);",
      statement(construct("return ThemeData", { colorScheme: "colors", fontFamily: "bodyFont", textTheme: headings })),
    ]),
  ];
  return documented(
    "The project's brand as a light and a dark Material theme.",
    block(`abstract final class ${themeClass}`, spaced(members)),
  );
}

export function writeThemeMock({ themeClass }: Blueprint): Code {
  const app = construct("return MaterialApp", {
    theme: `${themeClass}.light`,
    darkTheme: `${themeClass}.dark`,
    themeMode: "mode",
    home: construct("Scaffold", { body: "child" }),
  });
  const parameters = ["required Widget child", "ThemeMode mode = ThemeMode.light"];
  return documented(
    "An app that shows [child] in the theme, for tests and previews.",
    block(typed("Widget", namedParameters(`mock${themeClass}`, parameters)), [statement(app)]),
  );
}

export const CONTRAST = `double _contrast(Color a, Color b) {
  final ratio = (a.computeLuminance() + 0.05) / (b.computeLuminance() + 0.05);
  return ratio < 1 ? 1 / ratio : ratio;
}`;

export function themeTests({ themeClass }: Blueprint): [description: string, body: Code[]][] {
  return ["light", "dark"].map((brightness) => [
    `text is readable in the ${brightness} theme`,
    [
      statement(assign("const colors", `${themeClass}.${brightness}Colors`)),
      "expect(_contrast(colors.onSurface, colors.surface), greaterThan(4.49));",
      "expect(_contrast(colors.onPrimary, colors.primary), greaterThan(4.49));",
    ],
  ]);
}
