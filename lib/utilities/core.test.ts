import { expect, test } from "vitest";
import { calculate, rollDice } from "./core";

test.each([
  ["multiply", 15, 7, 105, "15 * 7"],
  ["add", -1, 0.5, -0.5, "-1 + 0.5"],
  ["subtract", 2, 5, -3, "2 - 5"],
  ["divide", 1, 4, 0.25, "1 / 4"],
])("%s %d and %d", (operation, a, b, result, expression) => {
  expect(calculate(operation, a, b)).toEqual({ result, expression });
});

test("a result that is no number is an error that says why", () => {
  expect(() => calculate("divide", 0, 0)).toThrow("division by zero");
  expect(() => calculate("multiply", 1e308, 10)).toThrow("too large");
});

const highest = (bound: number) => bound - 1;

test("dice notation is normalised, and the modifier is added once", () => {
  expect(rollDice(" 2D6 + 3 ", highest)).toEqual({ notation: "2d6+3", rolls: [6, 6], modifier: 3, total: 15 });
  expect(rollDice("d20-1", () => 0)).toEqual({ notation: "1d20-1", rolls: [1], modifier: -1, total: 0 });
  expect(rollDice("100d100-0", highest)).toMatchObject({ notation: "100d100", modifier: 0, total: 10_000 });
});

test.each([
  ["0d6", "from 1 to 100"],
  ["101d6", "from 1 to 100"],
  ["2d7", "sides"],
  ["two dice", "not dice notation"],
  ["2d6+", "not dice notation"],
])("%s is refused", (notation, reason) => {
  expect(() => rollDice(notation, highest)).toThrow(reason);
});
