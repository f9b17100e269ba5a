import * as z from "zod";
import { askForJson, chooseModel } from "@/lib/platform/models";
import { checkDartSyntax } from "../dart";
import type { ArtifactType } from "../intent";
import { ABOUT_INTENTS } from "./prompts";

const DartAnswer = z.object({ content: z.string().trim().min(1).describe("The whole Dart file, with no code fence") });

const INSTRUCTIONS = `${ABOUT_INTENTS}
Write one Dart 3 file for the intent, formatted as dart format would. "scaffold" is what rules wrote for it: keep its imports, class names, constructors and fields, and implement what it leaves abstract or skipped wherever the intent says enough.`;

export async function syntaxFaults(code: string): Promise<string[]> {
  return (await checkDartSyntax(code)).slice(0, 5).map(({ line, message }) => `line ${line}: ${message}`);
}

export interface DartRequest {
  type: ArtifactType;
  path: string;
  scaffold: string;
  /** The implementation that a test or a mock is of. */
  code?: string;
}

/** The configured model's file, sent back once if it does not parse. Nothing if there is no model. */
export async function askForDart(request: DartRequest, context: object, signal?: AbortSignal) {
  const model = chooseModel();
  if (!model) return undefined;
  let repair: { your_last_answer: string; its_syntax_errors: string[] } | undefined;
  for (;;) {
    const prompt = JSON.stringify({ task: `Write the ${request.type} file.`, ...request, ...context, ...repair });
    const asked = await askForJson(model, { instructions: INSTRUCTIONS, prompt, schema: DartAnswer, signal });
    if (!asked.ok) return { reason: asked.reason };
    const content = `${asked.output.content.replace(/^```\w*\n|\n```$/g, "")}\n`;
    const faults = await syntaxFaults(content);
    if (faults.length === 0) return { content };
    if (repair) return { reason: "its Dart did not parse, also after one repair" };
    repair = { your_last_answer: content, its_syntax_errors: faults };
  }
}
