import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { CATEGORIES, FORTUNES, MOODS } from "../fortunes";

const Category = z.enum(CATEGORIES);
const Mood = z.enum(MOODS);

export const tellFortune = userOperation({
  scope: "read",
  tool: { name: "tell_fortune", toolset: "utilities", idempotent: false },
})
  .route({
    method: "GET",
    path: "/utilities/fortune",
    summary: "Tell a fortune",
    description: "Draws a fortune at random, for fun. Use it when asked for one, then pass it on as it is.",
  })
  .input(
    z.object({
      category: Category.default("general").describe("What it is about"),
      mood: Mood.default("mysterious").describe("Its tone"),
    }),
  )
  .output(z.object({ category: Category, mood: Mood, fortune: z.string() }))
  .handler(({ input }) => ({ ...input, fortune: FORTUNES[input.category][input.mood][Math.random() < 0.5 ? 0 : 1] }));
