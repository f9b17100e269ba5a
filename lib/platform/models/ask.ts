import { setTimeout as sleep } from "node:timers/promises";
import type { ModelMessage, ToolSet } from "ai";
import * as z from "zod";
import { settings } from "../settings";
import { describeFailure } from "./failures";
import { loadModel, type ModelChoice } from "./provider";
import { addUsage, type Usage } from "./usage";

export interface Ask<T> {
  instructions: string;
  prompt: string;
  schema: z.ZodType<T>;
  /** What is wrong with a well-formed answer, in sentences that the model can act on. */
  check?: (output: T) => string[];
  tools?: ToolSet;
  signal?: AbortSignal;
}

export type Answer<T> = ({ ok: true; output: T } | { ok: false; reason: string }) & { usage: Usage | null };

const RETRIES = 2;
// A longer wait than this would keep a person staring at a spinner when rules can answer now.
const LONGEST_WAIT_MS = 10_000;
const MOST_STEPS = 4;
const MOST_OUTPUT_TOKENS = 4000;

/** Models wrap JSON in fences, prose or their reasoning, whatever they are told. */
function parseJson(text: string): unknown {
  const answer = text.split("</think>").at(-1) ?? "";
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

function validate<T>(text: string, { schema, check }: Ask<T>): { output: T } | { problems: string[] } {
  const json = parseJson(text);
  if (json === undefined) return { problems: ["The answer was not a JSON object."] };
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    return { problems: parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`) };
  const problems = check?.(parsed.data) ?? [];
  return problems.length > 0 ? { problems } : { output: parsed.data };
}

/**
 * Asks a model for JSON. A transient failure is retried twice, and an invalid answer is sent back once for repair.
 * The schema goes in the instructions, as many compatible servers refuse a schema parameter. Only an abort throws.
 */
export async function askForJson<T>(choice: ModelChoice, ask: Ask<T>): Promise<Answer<T>> {
  const [{ generateText, stepCountIs }, model] = await Promise.all([import("ai"), loadModel(choice)]);
  const { LLM_TIMEOUT_MS, LLM_RETRY_DELAY_MS } = settings();
  const shape = JSON.stringify(z.toJSONSchema(ask.schema, { io: "input", unrepresentable: "any" }));
  const messages: ModelMessage[] = [{ role: "user", content: ask.prompt }];
  let usage: Usage | null = null;
  let tools = ask.tools;
  let retries = 0;
  let isRepair = false;

  for (;;) {
    const timeout = AbortSignal.timeout(LLM_TIMEOUT_MS);
    let text: string;
    try {
      ({ text } = await generateText({
        model,
        instructions: `${ask.instructions}\n\nAnswer with one JSON object and nothing else. Its JSON Schema:\n${shape}`,
        messages,
        tools,
        stopWhen: stepCountIs(MOST_STEPS),
        maxOutputTokens: MOST_OUTPUT_TOKENS,
        maxRetries: 0,
        abortSignal: ask.signal ? AbortSignal.any([ask.signal, timeout]) : timeout,
        onStepFinish: (step) => void (usage = addUsage(usage, choice.modelId, step)),
      }));
    } catch (error) {
      ask.signal?.throwIfAborted();
      // Many local models cannot call tools, and their servers say so with a 400.
      if (tools && z.object({ statusCode: z.literal(400) }).safeParse(error).success) {
        tools = undefined;
        continue;
      }
      const { reason, isTransient, retryAfterMs = 0 } = describeFailure(timeout.aborted ? timeout.reason : error);
      if (!isTransient || retries === RETRIES || retryAfterMs > LONGEST_WAIT_MS) return { ok: false, reason, usage };
      await sleep(Math.max(retryAfterMs, LLM_RETRY_DELAY_MS * 2 ** retries++), undefined, { signal: ask.signal });
      continue;
    }

    const result = validate(text, ask);
    if ("output" in result) return { ok: true, output: result.output, usage };
    if (isRepair) return { ok: false, reason: "its answer failed the checks, also after one repair", usage };
    isRepair = true;
    const problems = result.problems
      .slice(0, 12)
      .map((problem) => `- ${problem}`)
      .join("\n");
    messages.push(
      { role: "assistant", content: text.trim() || "(no answer)" },
      { role: "user", content: `Mend these and send the whole object again:\n${problems}` },
    );
  }
}
