import { COLOR_ROLES } from "../parts";
import { contrastRatio, parseColor, toneOf } from "../color";
import { type ResolvedToken, nameOf } from "./token";
import { colorOf } from "./values";

type Role = (typeof COLOR_ROLES)[number];

interface Swatch {
  token: ResolvedToken;
  css: string;
  hex: string;
  /** What its name says, without the filler words and the step: "text primary". */
  phrase: string;
  /** Its number on a ramp: 500 in `blue.500`. */
  step?: number;
}

type PickedColors = Partial<Record<Role, Swatch>>;

const FILLER =
  /^(?:colou?rs?|clr|c|palettes?|semantic|sys|system|theme|schemes?|modes?|tokens?|global|core|default|main|base|normal|rest|root|value)$/;
const SYNONYMS = new Map(
  Object.entries({
    bg: "background",
    backgrounds: "background",
    canvas: "background",
    surfaces: "surface",
    fg: "text",
    foreground: "text",
    font: "text",
    content: "text",
    ink: "text",
    btn: "button",
  }),
);

/** What design systems call each role, likeliest first. Any of these may follow a prefix, as in `--bs-primary`. */
const PHRASES: Record<Role, RegExp[]> = {
  primary: [
    /(?:brand )?primary/,
    /brand/,
    /button (?:primary(?: background| fill)?|background primary)/,
    /(?:background|surface|fill) (?:fill )?brand(?: solid| bold| strong| primary)?|brand (?:background|solid)/,
    /(?:action|interactive)(?: primary)?|cta/,
    /accent(?: primary| solid| background)?|background accent(?: emphasis)?/,
    /link(?: primary)?|text (?:brand|link)/,
  ],
  secondary: [/(?:brand )?secondary/, /(?:brand )?accent/],
  background: [
    /(?:page |body |app )?background(?: page| body| app)?/,
    /background (?:primary|neutral primary)/,
    /surface(?: primary| page)?|page(?: primary)?/,
    /base/,
  ],
  text: [/(?:body )?text(?: body)?/, /text (?:primary|neutral primary|neutral)/, /on (?:background|surface)/, /body/],
};

/** Words that, in front of a role's name, make it another thing: `text-primary`, `card-background`. */
const NOT_A_PREFIX =
  /\b(?:on|text|background|surface|page|border|stroke|outline|icon|fill|ring|shadow|primary|secondary|tertiary|accent|brand|muted|subtle|inverse|invert|inverted|disabled|hover|active|focus|selected|danger|error|destructive|critical|warning|success|positive|negative|info|link|button|card|input|popover|sidebar|menu|modal|dialog|tooltip|badge|tag|alert|nav|navbar|header|footer|table|code|chart|overlay|light|dark)\b/;
const STATUS = /\b(?:danger|error|destructive|critical|warning|success|positive|negative|info|text|border|shadow)\b/;
const VIVID = 0.04;
const MOST_TO_GUESS_FROM = 12;

function toSwatch(token: ResolvedToken): Swatch[] {
  const css = /^$|color|string|other/.test(token.type) ? colorOf(token.value) : undefined;
  const hex = css && parseColor(css);
  if (!css || !hex || token.words.some((word) => /^weights?$/.test(word))) return [];
  const words = token.words
    .flatMap((word) => word.match(/\d+|\D+/g) ?? [])
    .filter((word) => !FILLER.test(word) && word !== token.mode)
    .map((word) => SYNONYMS.get(word) ?? word);
  const step = /^\d+$/.test(words.at(-1) ?? "") ? Number(words.pop()) : undefined;
  return [
    {
      token,
      css,
      hex,
      step,
      phrase: [...new Set(words)].join(" ") || (token.words.includes("base") && step ? "base" : ""),
    },
  ];
}

/** Of a ramp of one hue, the step that is used for buttons; of a ramp of backgrounds or text, the first. */
function chooseStep(ramp: Swatch[], role: Role): Swatch | undefined {
  // A theme's own token beats a shared one, and `secondary` beats `secondary-color`, which may be a text colour.
  const vagueness = ({ token }: Swatch) => token.words.length + (token.mode ? 0 : 100);
  const [plain] = ramp
    .filter((swatch) => swatch.step === undefined)
    .reverse()
    .sort((a, b) => vagueness(a) - vagueness(b));
  if (plain) return plain;
  const ordered = ramp.toSorted((a, b) => (a.step ?? 0) - (b.step ?? 0));
  const last = ordered.at(-1);
  if (role === "text" && (last?.step ?? 0) >= 700) return last;
  if (role === "text" || role === "background" || (last?.step ?? 0) <= 4) return ordered[0];
  const offMiddle = (swatch: Swatch) => Math.abs(toneOf(swatch.hex).lightness - 0.55);
  // On a ramp that runs past 1000, step 500 is still a tint.
  const usual = last?.step === 12 ? 9 : (last?.step ?? 0) > 1200 ? undefined : 500;
  return ramp.find((swatch) => swatch.step === usual) ?? ordered.sort((a, b) => offMiddle(a) - offMiddle(b))[0];
}

/** The swatches that fit a role, best first: by name, then single colours before ramps, then by shortest prefix. */
function candidatesFor(role: Role, ramps: Map<string, Swatch[]>): Swatch[] {
  const found = PHRASES[role].flatMap((pattern, likelihood) => {
    const whole = new RegExp(`^(?:(.*?) )??(?:${pattern.source})$`);
    return [...ramps].flatMap(([phrase, ramp]) => {
      const match = whole.exec(phrase);
      const prefix = match?.[1] ?? "";
      const swatch = match && !NOT_A_PREFIX.test(prefix) ? chooseStep(ramp, role) : undefined;
      if (!swatch) return [];
      // One word in front is usually the set's namespace. A second, or coloured text, points to a product or a part.
      const isTinted = (role === "text" || role === "background") && toneOf(swatch.hex).chroma >= 2 * VIVID;
      const remoteness = prefix ? 0.6 + 1.5 * (prefix.split(" ").length - (isTinted ? 0 : 1)) : 0;
      return [{ swatch, rank: likelihood + (swatch.step === undefined ? 0 : 4.5) + remoteness }];
    });
  });
  return found.sort((a, b) => a.rank - b.rank).map(({ swatch }) => swatch);
}

/** A grey that is all but the page's own colour is a surface, whatever it is called. */
function showsOn({ css, hex }: Swatch, background: string): boolean {
  return toneOf(hex).chroma >= VIVID || contrastRatio(parseColor(css, background) ?? hex, background) >= 1.3;
}

export function hasColors(tokens: ResolvedToken[]): boolean {
  return tokens.some((token) => toSwatch(token).length > 0);
}

/** The colour tokens that play the brand's four roles, going by their names. */
export function pickColors(tokens: ResolvedToken[]): PickedColors {
  const swatches = tokens.flatMap(toSwatch);
  // Beside `brand.primary`, `brand.background` is the page. On its own it is a fill in the brand's colour.
  const isGroup = swatches.some(({ phrase }) => phrase === "brand primary");
  const ramps = Map.groupBy(swatches, ({ phrase }) =>
    isGroup ? phrase.replace(/^brand (?=background|text)/, "own ") : phrase,
  );
  const [primaries, secondaries, backgrounds, texts] = COLOR_ROLES.map((role) => candidatesFor(role, ramps));
  const [background, text] = [backgrounds?.[0], texts?.[0]];
  const primary = primaries?.find((swatch) => !background || showsOn(swatch, background.hex));
  // Component kits call their pale grey button "secondary", which is no second accent.
  const isAccent = ({ hex, phrase }: Swatch) =>
    hex !== primary?.hex &&
    !(phrase.endsWith("accent") && primary?.phrase.includes("accent")) &&
    (toneOf(hex).chroma >= 0.06 || contrastRatio(hex, background?.hex ?? "#ffffff") >= 2);
  return { primary, secondary: secondaries?.find(isAccent), background, text };
}

/** Where no name says which colour is primary: the most vivid of the brand's group, or of a short palette. */
export function guessPrimary(tokens: ResolvedToken[]): { css: string; name: string } | undefined {
  const vivid = tokens
    .flatMap(toSwatch)
    .filter(({ hex, phrase }) => toneOf(hex).chroma >= VIVID && !STATUS.test(phrase));
  const branded = vivid.filter(({ phrase }) => /\b(?:brand|primary)\b/.test(phrase));
  const ramps = [...Map.groupBy(branded.length > 0 ? branded : vivid, (swatch) => swatch.phrase).values()];
  if (branded.length === 0 && ramps.length > MOST_TO_GUESS_FROM) return undefined;
  // A colour that is too pale to carry a button loses to a deeper one.
  const strength = ({ hex }: Swatch) => toneOf(hex).chroma * Math.min(contrastRatio(hex, "#ffffff"), 3);
  const [best] = ramps.flatMap((ramp) => chooseStep(ramp, "primary") ?? []).sort((a, b) => strength(b) - strength(a));
  return best && { css: best.css, name: nameOf(best.token) };
}
