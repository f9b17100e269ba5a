import { mixColors, toneOf } from "@/lib/brand/core";
import { circle, group, halo, type Motif, shaded, shape, sparkle, type Stage, stroke, times } from "./stage";

/** A round-topped column that stands on `floor`. */
function arch(x: number, top: number, width: number, floor: number): string {
  return `M${x} ${Math.max(floor, top + width)}V${top + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${Math.max(floor, top + width)}z`;
}

/** A lit planet with its orbit and a moon. */
export const orbit: Motif = ({ width, top, depth, isBeside, paints, dice }) => {
  const radius = Math.min(depth * 0.68, width * (isBeside ? 0.4 : 0.37));
  const x = width * (isBeside ? 0.66 : dice.between(0.7, 0.75));
  const y = top + (isBeside ? depth * 0.46 : Math.max(radius * 0.84, depth * 0.46));
  const tilt = dice.between(-19, -12) * (isBeside ? 1.7 : 1);
  const lit = paints.inks.toSorted((a, b) => toneOf(b).lightness - toneOf(a).lightness);
  const ball = (cx: number, cy: number, r: number) => shaded("radial", lit, (fill) => circle(cx, cy, r, fill));
  const half = (scale: number, sweep: 0 | 1, thickness: number) => {
    const [across, down] = [radius * scale, radius * scale * 0.27];
    return stroke(`M${-across} 0a${across} ${down} 0 0 ${sweep} ${2 * across} 0`, paints.accent, radius * thickness);
  };
  const hoops = (sweep: 0 | 1) =>
    group(`translate(${x} ${y}) rotate(${tilt})`, [half(1.46, sweep, 0.045), half(1.76, sweep, 0.012)]);
  const star = isBeside
    ? { x: width * 0.22, y: top + depth * 0.06 }
    : { x: width * dice.between(0.18, 0.26), y: top + depth * 0.26 };
  return [
    halo(x, y, [radius * 2.15, radius * 1.5], paints),
    hoops(1),
    ball(x, y, radius),
    hoops(0),
    isBeside
      ? ball(x + radius * 0.3, y + radius * 1.32, radius * 0.2)
      : ball(x - radius * 1.5, y + radius * 0.56, radius * 0.22),
    sparkle(star.x, star.y, radius * 0.14, paints.accent),
    sparkle(star.x - radius * 0.3, star.y + radius * 0.26, radius * 0.07, paints.ramp(1)),
  ];
};

function hills({ width, height, paints, dice }: Stage, horizon: number): string[] {
  const depth = height - horizon;
  const colors = [paints.ramp(0.85), paints.ramp(0.45), paints.inks[1]!, paints.inks[0]!];
  return colors.map((color, layer) => {
    const [level, swing] = [
      horizon + depth * layer * 0.25,
      Math.min(depth * 0.26, width * 0.12) * (layer % 2 ? -1 : 1),
    ];
    const pull = () => dice.between(1.1, 1.9) * swing;
    const curve = `M0 ${level - swing * 0.4}C${width * 0.3} ${level - pull()} ${width * 0.6} ${level + pull()} ${width} ${level - swing * 0.2}`;
    const foot = mixColors(color, colors[layer + 1] ?? paints.deep, 0.6);
    return shaded("linear", [color, foot], (fill) => shape(`${curve}V${height}H0z`, fill));
  });
}

/** Rolling hills under a low sun. Beside the words, they are seen through an arch. */
export const dunes: Motif = (stage) => {
  const { width, height, top, depth, isBeside, paints, dice } = stage;
  const radius = Math.min(depth * 0.42, width * 0.21);
  const x = width * (isBeside ? 0.5 : dice.between(0.74, 0.8));
  const horizon = top + depth * (isBeside ? 0.54 : 0.38);
  const y = horizon - radius * (isBeside ? 0.7 : 0.42);
  const sun = shaded("linear", [paints.accent, mixColors(paints.accent, paints.pale, 0.55)], (fill) =>
    circle(x, y, radius, fill),
  );
  if (!isBeside) return [halo(x, y, [radius * 2.7, radius * 1.75], paints), sun, ...hills(stage, horizon)];
  const opening = arch(width * 0.08, top, width * 0.8, height);
  const sky = shaded("linear", [paints.ramp(0.22), paints.ramp(0.6), paints.ramp(0.6)], (fill) => shape(opening, fill));
  return [
    shape(arch(-width * 0.06, top - width * 0.14, width * 1.08, height), paints.whisper),
    `<clipPath id="arch"><path d="${opening}"/></clipPath>`,
    `<g clip-path="url(#arch)">${[sky, sun, ...hills(stage, horizon)].join("")}</g>`,
  ];
};

/** Rounded columns that climb to the right. */
export const columns: Motif = ({ width, height, depth, isBeside, paints, dice }) => {
  const count = Math.max(4, Math.round(3.2 + (1.1 * width) / depth));
  const side = width / count;
  const marked = count - dice.pick([2, 3]);
  const peak = isBeside ? 1 : width > 2 * depth ? 1.3 : 1.1;
  return times(count, (index) => {
    const climb = (index + 1) / count;
    const rise = depth * (0.2 + (peak - 0.2) * climb ** 1.4 + dice.between(-0.03, 0.03));
    const top = height - rise + (index === marked ? Math.min(side, rise * 0.6) : 0);
    const colors = [paints.ramp(0.35 + 0.65 * climb), paints.ramp(0.35 * climb), paints.ramp(0.08)];
    return [
      shape(arch(index * side, height - rise - depth * 0.6 * climb, side, height), paints.whisper),
      shaded("linear", colors, (fill) => shape(arch(index * side, top, side, height + depth * 0.1), fill)),
      index === marked ? circle((index + 0.5) * side, top - side / 2, side / 2, paints.accent) : "",
    ].join("");
  });
};
