import { readFile } from "node:fs/promises";
import { askForJson, chooseModel, type Ask } from "@/lib/platform/models";
import { packagePath } from "@/lib/platform/package-root";
import { decodeText } from "@/lib/platform/text";
import type { ModelUsage } from "../schemas";
import { PLUGINS } from "./plugins";

export interface SubAgentConfig {
  name: string;
  description: string;
  instructions: string;
  /** Tool sets that the model may call. */
  plugins: (keyof typeof PLUGINS)[];
  /** Names of Markdown files in assets/skills, which are added to the instructions. */
  skills: string[];
  /** Overrides `LLM_MODEL`. */
  model?: string;
}

export interface SubAgentTask<T> extends Pick<Ask<T>, "prompt" | "schema" | "check" | "signal"> {
  /** The rules engine's answer, for when there is no model or it fails. */
  fallback: () => T;
}

export interface AgentResult<T> {
  output: T;
  engine: "model" | "rules";
  /** What the user should know about how the result was made. */
  notices: string[];
  usage: ModelUsage | null;
}

async function instructionsOf({ name, description, instructions, skills }: SubAgentConfig): Promise<string> {
  const texts = await Promise.all(
    skills.map(async (skill) => decodeText(await readFile(packagePath("assets", "skills", `${skill}.md`)))),
  );
  return [`You are Launchloom's ${name} sub-agent. ${description}`, instructions, ...texts].join("\n\n");
}

export async function runSubAgent<T>(config: SubAgentConfig, task: SubAgentTask<T>): Promise<AgentResult<T>> {
  const choice = chooseModel(config.model);
  if (!choice) return { output: task.fallback(), engine: "rules", notices: [], usage: null };

  const tools =
    config.plugins.length > 0 ? Object.assign({}, ...config.plugins.map((plugin) => PLUGINS[plugin])) : undefined;
  const answer = await askForJson(choice, { ...task, instructions: await instructionsOf(config), tools });
  if (answer.ok) return { output: answer.output, engine: "model", notices: [], usage: answer.usage };
  const notice = `The model (${choice.modelId}) could not be used, because ${answer.reason}. The rules engine did the work instead.`;
  return { output: task.fallback(), engine: "rules", notices: [notice], usage: answer.usage };
}

/** Outside text for a prompt. As JSON it cannot close its own fence. */
export function fenced(label: string, value: unknown): string {
  return `<${label}>\n${JSON.stringify(value).replaceAll("<", "\\u003c")}\n</${label}>`;
}
