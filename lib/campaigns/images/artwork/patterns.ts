import { mixColors } from "@/lib/brand/core";
import { circle, group, halo, type Motif, shaded, shape, stroke, times } from "./stage";

/** Rings that rise from the foot, with a smaller set in front. */
export const rings: Motif = ({ width, height, depth, paints, dice }) => {
  const radius = Math.min(depth * (width > 2 * depth ? 1.24 : 1.08), width * 0.8);
  const [x, y] = [width * dice.between(0.82, 0.92), height - Math.max(0, depth * 1.05 - radius)];
  const count = dice.pick([5, 6]);
  const band = radius / (count + 0.6);
  const angle = dice.between(3.95, 4.25);
  const small = { x: width * dice.between(0.04, 0.14), radius: Math.min(depth * 0.6, width * 0.36) };
  return [
    halo(x, y, [radius + band * 2.4, radius + band * 1.2], paints),
    ...times(count, (ring) => circle(x, y, radius - ring * band, paints.ramp((ring + 1) / count))),
    circle(x, y, band * 0.7, paints.accent),
    ...times(4, (ring) =>
      circle(small.x, height, small.radius * (1 - ring / 4.2), ring === 3 ? paints.accent : paints.inks[ring]!),
    ),
    circle(x + Math.cos(angle) * (radius - band), y + Math.sin(angle) * (radius - band), band * 0.62, paints.accent),
  ];
};

/** A striped ribbon that winds across the picture. */
export const ribbon: Motif = ({ width, top, depth, paints, dice }) => {
  const band = Math.min(depth * 0.6, width * 0.3);
  const [bend, lane] = [band * 0.64, band / 5];
  const crest = bend + band / 2;
  const reach = Math.max(0, depth * 0.47 - crest);
  const colors = [0.25, 0.5, 0.75, 1].map(paints.ramp).toSpliced(dice.pick([0, 4]), 0, paints.accent);
  const course = (offset: number) => {
    const [over, under] = [bend + offset, bend - offset];
    const turn = `v${-2 * reach}a${over} ${over} 0 0 1 ${2 * over} 0v${2 * reach}a${under} ${under} 0 0 0 ${2 * under} 0`;
    return `M${-9 * bend - offset} ${reach}${turn.repeat(4)}`;
  };
  const [x, y] = [width * 0.8, top + crest + reach - (width > 2 * depth ? depth * 0.16 : 0)];
  const lanes = colors.map((color, index) => stroke(course((2 - index) * lane), color, lane + 1));
  return [
    halo(x, y - reach, [crest + lane * 5, crest + lane * 2.4], paints),
    group(`translate(${x} ${y}) rotate(${dice.between(-14, -10)})`, lanes),
  ];
};

/** A flower that opens from the foot. */
export const bloom: Motif = ({ width, height, depth, paints, dice }) => {
  const length = Math.min(depth * (width > 2 * depth ? 1.12 : 0.96), width * 0.66);
  const [x, y] = [width * dice.between(0.72, 0.8), height - Math.max(depth * 0.08, depth * 1.02 - length)];
  const [count, turn] = [dice.pick([10, 12, 14]), dice.between(0, 30)];
  const whorl = (size: number, offset: number, colors: string[]) => {
    const bulge = size * (0.42 + count * 0.034);
    const petal = `M0 0A${bulge} ${bulge} 0 0 1 0 ${-size}A${bulge} ${bulge} 0 0 1 0 0z`;
    const petals = (fill: string) =>
      times(count, (index) => group(`rotate(${turn + ((index + offset) * 360) / count})`, [shape(petal, fill)])).join(
        "",
      );
    return group(`translate(${x} ${y})`, [shaded("linear", colors, petals)]);
  };
  return [
    whorl(length * 1.6, 0.5, [paints.whisper, mixColors(paints.whisper, paints.ground, 0.2)]),
    whorl(length, 0, [paints.ramp(0.7), paints.ramp(0.25), paints.ramp(0.05)]),
    whorl(length * 0.66, 0.5, [paints.ramp(1), paints.ramp(0.75), paints.ramp(0.4)]),
    circle(x, y, length * 0.17, paints.accent),
  ];
};
