import { contrastRatio } from "@/lib/brand/core";
import { circle, group, type Motif, shape, sparkle, times } from "./stage";

const QUARTER = "M0 0a1 1 0 0 1 1 1H0z";
const LEAF = "M0 0a1 1 0 0 1 1 1a1 1 0 0 1-1-1z";

/** Each fills a square of side 1, given its own colour and the one behind it. */
const FIGURES: ((fill: string, behind: string) => string)[] = [
  (fill) => shape(QUARTER, fill),
  (fill) => circle(0.5, 0.5, 0.5, fill),
  (fill) => shape("M0 .5a.5 .5 0 0 1 1 0zM0 1a.5 .5 0 0 1 1 0z", fill),
  (fill) => shape(LEAF, fill),
  (fill, behind) => circle(0.5, 0.5, 0.5, fill) + circle(0.5, 0.5, 0.22, behind),
  (fill) => sparkle(0.5, 0.5, 0.5, fill),
  (fill) =>
    shape("M0 0a1 1 0 0 1 1 1h-.25a.75 .75 0 0 0-.75-.75zM0 .5a.5 .5 0 0 1 .5 .5h-.25a.25 .25 0 0 0-.25-.25z", fill),
  (fill) => shape("M0 1V.5a.5 .5 0 0 1 1 0V1z", fill),
];

/** A wall of geometric tiles that steps up to the right. */
export const tiles: Motif = ({ width, height, depth, paints, dice }) => {
  const rows = Math.max(2, Math.round(Math.sqrt((12 * depth) / width)));
  const columns = Math.max(2, Math.ceil((width * rows) / (depth * 1.04)));
  const side = width / columns;
  const firstFigure = Math.floor(dice.between(0, FIGURES.length));
  const backs: string[][] = times(rows + 1, () => []);
  return backs.flatMap((placed, row) =>
    times(columns, (column) => {
      const fromRight = columns - 1 - column;
      const place = (turns: number, children: string[]) =>
        group(
          `translate(${column * side} ${height - (row + 1) * side}) scale(${side}) rotate(${turns * 90} .5 .5)`,
          children,
        );
      if (row === rows) return fromRight < 2 ? place(3, [shape(fromRight ? QUARTER : LEAF, paints.whisper)]) : "";
      const isTop = row === rows - 1;
      const neighbours = [placed[column - 1], backs[row - 1]?.[column]];
      const isOpen = isTop && fromRight >= columns * 0.4;
      const back = isOpen ? paints.ground : dice.pick(paints.inks.filter((ink) => !neighbours.includes(ink)));
      placed.push(back);
      if (isOpen && column === 0 && columns > 2) return place(0, [shape(QUARTER, paints.whisper)]);
      const fronts = [...paints.inks, paints.ground].filter((ink) => ink !== back && !neighbours.includes(ink));
      const clear = fronts.filter((ink) => contrastRatio(ink, back) > 1.7);
      const figure = FIGURES[(firstFigure + column + row * 5) % FIGURES.length]!;
      const front = figure(dice.pick(clear.length > 0 ? clear : fronts), back);
      // Backs overlap a little, or the ground would show through the seams.
      return place(dice.pick([0, 1, 2, 3]), [isOpen ? "" : shape("M-.003-.003h1.006v1.006h-1.006z", back), front]);
    }),
  );
};
