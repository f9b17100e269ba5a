import type { LanguageModel } from "ai";
import { settings, type Settings } from "../settings";
import { metering } from "./metering";

export interface ModelChoice {
  provider: "openai-compatible" | "openrouter" | "anthropic";
  modelId: string;
  baseURL?: string;
  apiKey?: string;
}

/** The configured text model, if there is one. A server named by address wins, being the most deliberate choice. */
export function chooseModel(modelId?: string, env: Settings = settings()): ModelChoice | undefined {
  const named = modelId ?? env.LLM_MODEL;
  if (env.LLM_BASE_URL) {
    return {
      provider: "openai-compatible",
      modelId: named ?? "default",
      baseURL: env.LLM_BASE_URL,
      apiKey: env.LLM_API_KEY,
    };
  }
  if (env.OPENROUTER_API_KEY) {
    return {
      provider: "openrouter",
      modelId: named ?? "google/gemini-2.5-flash-lite",
      baseURL: env.OPENROUTER_BASE_URL,
      apiKey: env.OPENROUTER_API_KEY,
    };
  }
  if (env.ANTHROPIC_API_KEY) {
    // Anthropic's own SDKs take this address without the version, and the AI SDK takes it with.
    const baseURL = (env.ANTHROPIC_BASE_URL ?? "https://api.anthropic.com").replace(/(?:\/v1)?\/?$/, "/v1");
    return { provider: "anthropic", modelId: named ?? "claude-haiku-4-5", baseURL, apiKey: env.ANTHROPIC_API_KEY };
  }
  return undefined;
}

/** Providers are imported on first use, so that a server with no model never loads them. */
async function providerModel({
  provider,
  modelId,
  baseURL,
  apiKey,
}: ModelChoice): Promise<Exclude<LanguageModel, string>> {
  switch (provider) {
    case "openrouter": {
      const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
      return createOpenRouter({ apiKey, baseURL })(modelId);
    }
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic({ apiKey, baseURL })(modelId);
    }
    case "openai-compatible": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ name: provider, apiKey, baseURL: baseURL ?? "", includeUsage: true })(modelId);
    }
  }
}

export async function loadModel(choice: ModelChoice): Promise<LanguageModel> {
  const [{ wrapLanguageModel }, model] = await Promise.all([import("ai"), providerModel(choice)]);
  return wrapLanguageModel({ model, middleware: metering });
}
