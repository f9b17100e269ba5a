import { randomInt } from "node:crypto";
import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { rollDice as roll } from "../core";

export const rollDice = userOperation({
  scope: "read",
  tool: { name: "roll_dice", toolset: "utilities", idempotent: false },
})
  .route({
    method: "GET",
    path: "/utilities/dice",
    summary: "Roll dice",
    description: "Rolls up to 100 dice of 4, 6, 8, 10, 12, 20 or 100 sides. Use it for a roll, then report the total.",
  })
  .input(z.object({ notation: z.string().describe("Such as d20 or 2d6+3") }))
  .output(z.object({ notation: z.string(), rolls: z.array(z.number()), modifier: z.number(), total: z.number() }))
  .handler(({ input }) => roll(input.notation, (bound) => randomInt(bound)));
