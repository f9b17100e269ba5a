import { AppError } from "@/lib/platform/errors";

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const OPERATIONS = {
  add: { sign: "+", apply: (a: number, b: number) => a + b },
  subtract: { sign: "-", apply: (a: number, b: number) => a - b },
  multiply: { sign: "*", apply: (a: number, b: number) => a * b },
  divide: { sign: "/", apply: (a: number, b: number) => a / b },
};

export function calculate(
  operation: keyof typeof OPERATIONS,
  a: number,
  b: number,
): { result: number; expression: string } {
  const { sign, apply } = OPERATIONS[operation];
  const [expression, result] = [`${a} ${sign} ${b}`, apply(a, b)];
  if (Number.isFinite(result)) return { result, expression };
  const reason = operation === "divide" && b === 0 ? "is a division by zero" : "is too large for a number";
  throw new AppError("VALIDATION_ERROR", `${expression} ${reason}.`, {
    suggestions: ["Give other values for a and b."],
  });
}

const SIDES = [4, 6, 8, 10, 12, 20, 100];
const MOST_DICE = 100;

function badNotation(problem: string): AppError {
  return new AppError("VALIDATION_ERROR", problem, { suggestions: ["Write it like d20, 2d6+3 or 4d8-1."] });
}

export function rollDice(
  text: string,
  random: Random,
): { notation: string; rolls: number[]; modifier: number; total: number } {
  const match = /^(\d*)d(\d+)([+-]\d{1,9})?$/i.exec(text.trim().replace(/ ?([+-]) ?/, "$1"));
  if (!match) throw badNotation(`"${text.slice(0, 50)}" is not dice notation.`);
  const [count, sides, modifier] = [Number(match[1] || 1), Number(match[2]), Number(match[3] ?? 0) || 0];
  if (count < 1 || count > MOST_DICE) throw badNotation(`The number of dice must be from 1 to ${MOST_DICE}.`);
  if (!SIDES.includes(sides)) throw badNotation(`A die has one of these numbers of sides: ${SIDES.join(", ")}.`);
  const rolls = Array.from({ length: count }, () => random(sides) + 1);
  const suffix = modifier > 0 ? `+${modifier}` : modifier < 0 ? String(modifier) : "";
  return {
    notation: `${count}d${sides}${suffix}`,
    rolls,
    modifier,
    total: rolls.reduce((sum, roll) => sum + roll, modifier),
  };
}
