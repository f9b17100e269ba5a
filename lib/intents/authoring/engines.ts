import type * as z from "zod";
import { AppError } from "@/lib/platform/errors";
import { askForJson, chooseModel } from "@/lib/platform/models";
import { Draft } from "../library/draft";
import type { EngineName, Library } from "../library/library";
import { UNDERSTOOD } from "../rules/changes";
import type { Work } from "../store/change";
import { ABOUT_INTENTS } from "./prompts";

export interface Job<Answer> {
  /** The caller's own answer, if it passed one. */
  own: Answer | undefined;
  schema: z.ZodType<Answer>;
  instructions: string;
  request(): { task: string };
  /** Every engine's answer goes through here, and so through the same checks. */
  apply(draft: Draft, answer: Answer, engine: EngineName): void;
  /** Nothing, if rules cannot do the job. */
  byRules(): Answer | undefined;
  /** The input fields in which a caller can pass an answer. */
  answerFields?: string[];
  signal?: AbortSignal;
}

export const modelFailed = (reason: string) => `The model was of no use (${reason}), so rules did the work.`;

function faultsOf(attempt: () => unknown): string[] {
  try {
    attempt();
    return [];
  } catch (error) {
    if (error instanceof AppError) return [[error.message, ...(error.suggestions ?? [])].join(" ")];
    throw error;
  }
}

/** The caller's own answer if there is one, else the configured model's, else that of rules. */
export async function runEngines<Answer>(library: Library, job: Job<Answer>): Promise<Work & { answer: Answer }> {
  const workOf = (answer: Answer, engine: EngineName) => {
    const draft = new Draft(library);
    job.apply(draft, answer, engine);
    return { draft, engine, answer };
  };
  if (job.own !== undefined) return workOf(job.own, "caller");

  const instructions = `${ABOUT_INTENTS}\n${job.instructions}`;
  const model = chooseModel();
  const asked =
    model &&
    (await askForJson(model, {
      instructions,
      prompt: JSON.stringify(job.request()),
      schema: job.schema,
      check: (answer) => faultsOf(() => workOf(answer, "model")),
      signal: job.signal,
    }));
  if (asked?.ok) return workOf(asked.output, "model");

  const answer = job.byRules();
  if (answer !== undefined) {
    const work = workOf(answer, "rules");
    if (asked) work.draft.notes.push(modelFailed(asked.reason));
    return work;
  }
  const { answerFields = ["yaml"] } = job;
  const cause = asked ? `the model was of no use: ${asked.reason}` : "no model is configured";
  throw new AppError(asked ? "PROVIDER_ERROR" : "MODEL_REQUIRED", `Rules cannot make this change, and ${cause}.`, {
    details: { prompt: `${instructions}\n\n${JSON.stringify(job.request())}`, field: answerFields[0] },
    suggestions: [
      `Answer details.prompt yourself, and repeat the call with ${answerFields.map((field) => `\`${field}\``).join(" or ")}.`,
      `Rules understand words like ${UNDERSTOOD.join(", ")}.`,
      asked ? "Or try again later." : "Or have the operator set OPENROUTER_API_KEY, ANTHROPIC_API_KEY or LLM_BASE_URL.",
    ],
  });
}
