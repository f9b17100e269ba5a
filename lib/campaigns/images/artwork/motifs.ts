import { mixColors } from "@/lib/brand/core";
import { circle, group, type Motif, shaded, shape, sparkle, stroke, times } from "./stage";
import { tiles } from "./tiles";

/** Rings that rise from the foot like a sun, with a smaller set in front. */
const rings: Motif = ({ width, height, depth, paints, dice }) => {
  const radius = Math.min(depth * 1.12, width * 0.8);
  const [x, y] = [width * dice.between(0.8, 0.92), height - Math.max(0, depth * 1.05 - radius)];
  const count = dice.pick([5, 6]);
  const band = radius / (count + 0.6);
  const angle = dice.between(3.75, 4.1);
  const small = { x: width * dice.between(0.04, 0.14), radius: Math.min(depth * 0.52, width * 0.36) };
  return [
    circle(x, y, radius + band * 2.4, mixColors(paints.ground, paints.whisper, 0.5)),
    circle(x, y, radius + band * 1.2, paints.whisper),
    ...times(count, (ring) => circle(x, y, radius - ring * band, paints.ramp((ring + 1) / count))),
    circle(x, y, radius - count * band + band * 0.1, paints.accent),
    ...times(4, (ring) =>
      circle(small.x, height, small.radius * (1 - ring / 4.2), ring === 3 ? paints.accent : paints.inks[ring]!),
    ),
    circle(x + Math.cos(angle) * (radius - band), y + Math.sin(angle) * (radius - band), band * 0.62, paints.accent),
  ];
};

/** A striped ribbon that winds across the picture. */
const ribbon: Motif = ({ width, top, depth, paints, dice }) => {
  const band = Math.min(depth * 0.44, width * 0.3);
  const [bend, lane] = [band * 0.64, band / 5];
  const reach = Math.max(0, depth * 0.47 - bend - band / 2);
  const colors = [0.25, 0.5, 0.75, 1].map(paints.ramp).toSpliced(dice.pick([0, 4]), 0, paints.accent);
  const course = (offset: number) => {
    const [over, under] = [bend + offset, bend - offset];
    const turn = `v${-2 * reach}a${over} ${over} 0 0 1 ${2 * over} 0v${2 * reach}a${under} ${under} 0 0 0 ${2 * under} 0`;
    return `M${-9 * bend - offset} ${reach}${turn.repeat(4)}`;
  };
  const pose = (rise: number) =>
    `translate(${width * 0.76} ${top + depth * 0.5 - rise}) rotate(${dice.between(-13, -10)})`;
  const lanes = colors.map((color, index) => stroke(course((2 - index) * lane), color, lane + 1));
  return [circle(width * 0.9, top + depth * 0.1, Math.max(width, depth) * 0.52, paints.whisper), group(pose(0), lanes)];
};

/** A lit planet with its orbit and moons. */
const orbit: Motif = ({ width, top, depth, paints, dice }) => {
  const radius = Math.min(depth * 0.56, width * 0.37);
  const [x, y] = [width * dice.between(0.68, 0.74), top + Math.max(radius * 0.96, depth * 0.42)];
  const tilt = dice.between(-19, -12);
  const lit = [paints.pale, paints.accent, ...paints.inks.slice(0, 3).toReversed()];
  const ball = (cx: number, cy: number, r: number) => shaded("radial", lit, (fill) => circle(cx, cy, r, fill));
  const half = (scale: number, sweep: 0 | 1, thickness: number) => {
    const [across, down] = [radius * scale, radius * scale * 0.27];
    return stroke(
      `M${-across} 0a${across} ${down} 0 0 ${sweep} ${2 * across} 0`,
      paints.ramp(0.95),
      radius * thickness,
    );
  };
  const hoops = (sweep: 0 | 1) =>
    group(`translate(${x} ${y}) rotate(${tilt})`, [half(1.5, sweep, 0.045), half(1.82, sweep, 0.012)]);
  return [
    circle(x, y, radius * 2.15, mixColors(paints.ground, paints.whisper, 0.5)),
    circle(x, y, radius * 1.5, paints.whisper),
    hoops(1),
    ball(x, y, radius),
    hoops(0),
    ball(x - radius * 1.5, y + radius * 0.62, radius * 0.24),
    sparkle(width * dice.between(0.16, 0.28), top + depth * 0.2, radius * 0.15, paints.accent),
    sparkle(width * 0.09, top + depth * 0.36, radius * 0.075, paints.ramp(1)),
  ];
};

/** Rolling hills under a low sun. */
const dunes: Motif = ({ width, height, top, depth, paints, dice }) => {
  const sun = { x: width * dice.between(0.7, 0.8), radius: Math.min(depth * 0.33, width * 0.2) };
  const y = top + sun.radius * 0.85;
  const colors = [paints.ramp(0.85), paints.ramp(0.45), paints.inks[1]!, paints.inks[0]!];
  const hills = colors.map((color, layer) => {
    const [level, swing] = [top + depth * (0.36 + layer * 0.16), depth * (layer % 2 ? -0.15 : 0.15)];
    const pull = () => dice.between(1.1, 1.9) * swing;
    const curve = `M0 ${level - swing * 0.4}C${width * 0.3} ${level - pull()} ${width * 0.6} ${level + pull()} ${width} ${level - swing * 0.2}`;
    return shaded("linear", [color, mixColors(color, colors[layer + 1] ?? paints.deep, 0.6)], (fill) =>
      shape(`${curve}V${height}H0z`, fill),
    );
  });
  return [
    circle(sun.x, y, sun.radius * 2.7, mixColors(paints.ground, paints.whisper, 0.5)),
    circle(sun.x, y, sun.radius * 1.75, paints.whisper),
    shaded("linear", [paints.accent, mixColors(paints.accent, paints.pale, 0.6)], (fill) =>
      circle(sun.x, y, sun.radius, fill),
    ),
    ...hills,
  ];
};

/** A flower that opens from the foot. */
const bloom: Motif = ({ width, height, depth, paints, dice }) => {
  const length = Math.min(depth * 0.98, width * 0.66);
  const [x, y] = [width * dice.between(0.7, 0.8), height - Math.max(depth * 0.1, depth * 1.04 - length)];
  const [count, turn] = [dice.pick([10, 12, 14]), dice.between(0, 30)];
  const whorl = (size: number, offset: number, colors: string[]) => {
    const bulge = size * (0.42 + count * 0.034);
    const petal = `M0 0A${bulge} ${bulge} 0 0 1 0 ${-size}A${bulge} ${bulge} 0 0 1 0 0z`;
    return times(count, (index) => {
      const pose = `translate(${x} ${y}) rotate(${turn + ((index + offset) * 360) / count})`;
      return group(pose, [shaded("linear", colors, (fill) => shape(petal, fill))]);
    });
  };
  return [
    ...whorl(length * 1.6, 0.5, [paints.whisper, paints.whisper]),
    ...whorl(length, 0, [paints.ramp(0.7), paints.ramp(0.25), paints.ramp(0.05)]),
    ...whorl(length * 0.66, 0.5, [paints.ramp(1), paints.ramp(0.75), paints.ramp(0.4)]),
    circle(x, y, length * 0.2, paints.accent),
    circle(x, y, length * 0.09, paints.inks[0]!),
  ];
};

/** Rounded columns that climb to the right. */
const columns: Motif = ({ width, height, depth, paints, dice }) => {
  const count = Math.max(4, Math.round(3 + (1.5 * width) / depth));
  const side = width / count;
  const marked = count - dice.pick([2, 3]);
  const column = (index: number, rise: number, fill: string) =>
    shape(
      `M${index * side} ${height + side}V${height - rise + side / 2}a${side / 2} ${side / 2} 0 0 1 ${side} 0V${height + side}z`,
      fill,
    );
  return times(count, (index) => {
    const climb = (index + 1) / count;
    const rise = depth * (0.16 + 0.94 * climb ** 1.25 + dice.between(-0.03, 0.03));
    const colors = [paints.ramp(0.3 + 0.7 * climb), paints.ramp(0.3 * climb), paints.ramp(0)];
    const lowered = index === marked ? Math.min(side, rise * 0.5) : 0;
    return [
      column(index, rise + depth * 0.62 * climb, paints.whisper),
      shaded("linear", colors, (fill) => column(index, rise - lowered, fill)),
      index === marked ? circle((index + 0.5) * side, height - rise + lowered - side / 2, side / 2, paints.accent) : "",
    ].join("");
  });
};

export const MOTIFS = { tiles, rings, ribbon, orbit, dunes, bloom, columns };
