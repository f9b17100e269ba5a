import type { ToolSet } from "ai";
import * as z from "zod";
import { textCounts } from "../platforms/text-length";
import { PlatformId } from "../schemas";

const Measure = z.object({
  platforms: z.array(PlatformId),
  field: z.enum(["headline", "body"]),
  texts: z.array(z.string()),
});

export const PLUGINS = {
  "platform-rules": {
    measure_text: {
      description: "Counts texts as each platform counts them, and gives the limits. Use it for text near a limit.",
      inputSchema: Measure,
      execute: ({ platforms, field, texts }: z.infer<typeof Measure>) =>
        texts.map((text) => ({ text, counts: textCounts(platforms, field, text) })),
    },
  },
} satisfies Record<string, ToolSet>;
