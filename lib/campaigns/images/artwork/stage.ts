import { createHash } from "node:crypto";
import { mixColors } from "@/lib/brand/core";
import type { Paints } from "./paints";

export interface Dice {
  between(low: number, high: number): number;
  pick<T>(choices: readonly T[]): T;
}

/**
 * Where a motif is drawn: the foot of a picture, from `top` down. Above `top` are the words, and only `whisper` may
 * go there, except for a little at the right.
 */
export interface Stage {
  width: number;
  height: number;
  top: number;
  depth: number;
  /** The stage is the right-hand part of a wide picture, and the words are to its left. */
  isBeside: boolean;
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

/** Two faint discs, which carry a motif on behind the words. */
export function halo(x: number, y: number, [outer, inner]: [number, number], { ground, whisper }: Paints): string {
  return circle(x, y, outer, mixColors(ground, whisper, 0.5)) + circle(x, y, inner, whisper);
}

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
