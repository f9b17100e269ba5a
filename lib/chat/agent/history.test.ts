import type { ModelMessage } from "ai";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { callsIn, closeMessages, estimateTokens, fitHistory, resultMessage } from "./history";

/** A turn with a step for each list of result sizes. */
const turn = fc
  .array(fc.array(fc.nat(3000), { minLength: 1, maxLength: 3 }), { maxLength: 3 })
  .map((steps): ModelMessage[] => [
    { role: "user", content: "Go" },
    ...steps.flatMap((sizes, step) => {
      const calls = sizes.map(
        (_, at) => ({ type: "tool-call", toolCallId: `${step}.${at}`, toolName: "t", input: {} }) as const,
      );
      const results = calls.map((call, at) => resultMessage(call, { result: "x".repeat(sizes[at] ?? 0) }));
      return [{ role: "assistant", content: calls } as const, ...results];
    }),
  ]);

function expectPaired(messages: ModelMessage[]): void {
  const results = messages.flatMap((message) => (message.role === "tool" ? message.content : []));
  expect(results).toMatchObject(messages.flatMap(callsIn).map(({ toolCallId }) => ({ toolCallId })));
  expect(messages[0]?.role).toBe("user");
}

test("a turn cut off anywhere is closed with every call answered", async () => {
  await fc.assert(
    fc.property(turn, fc.integer({ min: 1, max: 13 }), (messages, length) => {
      const closed = closeMessages(messages.slice(0, length), "Half");
      expectPaired(closed);
      expect(closed.at(-1)).toEqual({ role: "assistant", content: "Half" });
    }),
  );
});

test("shortening keeps calls with their results, keeps the newest, and says so exactly when it cuts", async () => {
  await fc.assert(
    fc.property(fc.array(turn, { maxLength: 5 }), turn, fc.nat(12_000), (earlier, current, budget) => {
      const { messages, isShortened } = fitHistory(earlier, current, budget);
      expectPaired(messages);
      expect(messages.at(-1)).toEqual(current.at(-1));
      expect(isShortened).toBe(JSON.stringify(messages) !== JSON.stringify([...earlier.flat(), ...current]));
      // Each message's estimate is rounded up by itself.
      if (messages.length > current.length)
        expect(estimateTokens(messages)).toBeLessThanOrEqual(budget + current.length);
    }),
  );
});

test("a turn too long to keep whole loses its older results, so that “continue” has something to continue", () => {
  const steps = ["first", "second", "third"].flatMap((toolCallId): ModelMessage[] => {
    const call = { type: "tool-call", toolCallId, toolName: "t", input: {} } as const;
    return [
      { role: "assistant", content: [call] },
      resultMessage(call, { result: `${toolCallId} result `.repeat(500) }),
    ];
  });
  const long = closeMessages([{ role: "user", content: "Read every file" }, ...steps], "");
  const older = closeMessages([{ role: "user", content: "Hello" }], "Hi");
  const { messages, isShortened } = fitHistory([older, long], [{ role: "user", content: "continue" }], 3000);
  expectPaired(messages);
  expect([messages[0]?.content, isShortened]).toEqual(["Read every file", true]);
  expect(JSON.stringify(messages)).toContain("third result");
  expect(JSON.stringify(messages)).not.toContain("first result");
});
