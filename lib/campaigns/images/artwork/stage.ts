import { createHash } from "node:crypto";

export interface Dice {
  between(low: number, high: number): number;
  pick<T>(choices: readonly T[]): T;
}

export interface Paints {
  ground: string;
  /** So near the ground that words can cross it. */
  whisper: string;
  /** The brand's other tones and its accent. */
  inks: string[];
  accent: string;
  deep: string;
  pale: string;
  /** From the ground at 0 to the tone farthest from it at 1. */
  ramp(position: number): string;
}

/**
 * Where a motif is drawn: the foot of a picture, from `top` down. Above `top` are the words, and only `whisper` may
 * go there, except for a little at the right. A wide picture is drawn this way too, and then turned on its side.
 */
export interface Stage {
  width: number;
  height: number;
  top: number;
  depth: number;
  paints: Paints;
  dice: Dice;
}

/** Gives SVG elements. */
export type Motif = (stage: Stage) => string[];

/** The same seed always rolls the same numbers. */
export function diceOf(seed: string): Dice {
  let rolls = 0;
  const roll = () => createHash("sha256").update(`${seed}:${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    between: (low, high) => low + roll() * (high - low),
    pick: (choices) => choices[Math.floor(roll() * choices.length)]!,
  };
}

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const circle = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

export const shape = (outline: string, fill: string) => `<path d="${outline}" fill="${fill}"/>`;

export const stroke = (outline: string, color: string, width: number) =>
  `<path d="${outline}" fill="none" stroke="${color}" stroke-width="${width}"/>`;

export const group = (transform: string, children: string[]) => `<g transform="${transform}">${children.join("")}</g>`;

/** A four-pointed star. */
export function sparkle(x: number, y: number, r: number, fill: string): string {
  const sides = [`${r} ${r}`, `${-r} ${r}`, `${-r} ${-r}`, `${r} ${-r}`].map((to) => `a${r} ${r} 0 0 0 ${to}`);
  return shape(`M${x} ${y - r}${sides.join("")}z`, fill);
}

/** Draws a shape in evenly spaced colours: from its top to its foot, or outwards from a light at its upper left. */
export function shaded(kind: "linear" | "radial", colors: string[], draw: (fill: string) => string): string {
  const id = `${kind}${colors.join("").replaceAll("#", "")}`;
  const stops = colors.map((color, index) => `<stop offset="${index / (colors.length - 1)}" stop-color="${color}"/>`);
  const axis = kind === "linear" ? `x2="0" y2="1"` : `cx=".3" cy=".22" r=".92"`;
  return `<${kind}Gradient id="${id}" ${axis}>${stops.join("")}</${kind}Gradient>${draw(`url(#${id})`)}`;
}
