import { expect, test } from "vitest";
import { formatRelativeTime } from "./format";

const NOW = Date.UTC(2030, 5, 15);

test.each([
  [-59, "just now"],
  [20, "just now"],
  [-60, "1 minute ago"],
  [-3599, "59 minutes ago"],
  [-2 * 86_400, "2 days ago"],
  [-400 * 86_400, "1 year ago"],
  [7200, "in 2 hours"],
])("%i seconds from now reads %j", (seconds, words) => {
  expect(formatRelativeTime(new Date(NOW + seconds * 1000), NOW)).toBe(words);
});
