import * as z from "zod";
import { userOperation } from "@/lib/platform/operation";
import { calculate as compute } from "../core";

export const calculate = userOperation({ scope: "read", tool: { name: "calculate", toolset: "utilities" } })
  .route({
    method: "GET",
    path: "/utilities/calculate",
    summary: "Calculate",
    description:
      "Adds, subtracts, multiplies or divides two numbers. Use it for exact arithmetic, then report the result.",
  })
  .input(
    z.object({
      operation: z.enum(["add", "subtract", "multiply", "divide"]).describe("What to do with a and b"),
      a: z.number().describe("The first number"),
      b: z.number().describe("The second number"),
    }),
  )
  .output(z.object({ result: z.number(), expression: z.string().describe("Such as 15 * 7") }))
  .handler(({ input }) => compute(input.operation, input.a, input.b));
