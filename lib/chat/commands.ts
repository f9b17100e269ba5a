import { AppError } from "@/lib/platform/errors";
import { parseJson } from "@/lib/platform/text";
import type { Attachment, ToolArguments } from "./schemas";
import type { Parameter, ToolInfo } from "./tool-info";

/** As a whole argument, this stands for the text of an attached file, which a model then need not copy out. */
export const textOfAttachment = (uploadId: string): string => `attachment:${uploadId}`;

/** The word after a leading slash, if the message has the form of a command. */
export function commandName(message: string): string | undefined {
  return /^\/([\w.-]+)(?:\s|$)/.exec(message)?.[1];
}

export function usageOf({ name, parameters }: ToolInfo): string {
  const words = parameters.map((parameter) => (parameter.required ? `${parameter.name}=…` : `[${parameter.name}=…]`));
  return [`/${name}`, ...words].join(" ");
}

/** A value that does not suit its type is passed on as it is, for the tool to refuse in its own words. */
export function readValue(text: string, { name, type, items }: Parameter): unknown {
  if (type === "string") return text;
  if (/^[[{]/.test(text)) return parseJson(text, name);
  if (type === "array") {
    const item = { name, type: items?.type ?? "string", required: true };
    return text.split(",").map((part) => readValue(part.trim(), item));
  }
  if (type === "boolean") return ["true", "false"].includes(text) ? text === "true" : text;
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}

const unquote = (text: string) => /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”)$/.exec(text)?.slice(1).join("") ?? text;

function readWords(text: string, tool: ToolInfo): ToolArguments {
  const args: ToolArguments = {};
  const pair = /(?<=^|\s)(\w+)=("[^"]*"|'[^']*'|“[^”]*”|\S*)\s*/g;
  let rest = text.replace(pair, (whole, name: string, value: string) => {
    const parameter = tool.parameters.find((candidate) => candidate.name === name);
    if (!parameter) return whole;
    args[name] = readValue(unquote(value), parameter);
    return "";
  });

  // Bare words fill the required parameters in order, and the last of those takes all that is left.
  const open = tool.parameters.filter(({ name }) => !(name in args));
  const required = open.filter((parameter) => parameter.required);
  const slots = required.length > 0 || Object.keys(args).length > 0 ? required : open.slice(0, 1);
  for (const parameter of slots) {
    rest = rest.trim();
    const word = parameter === slots.at(-1) ? rest : /^(?:"[^"]*"|\S*)/.exec(rest)?.[0];
    if (!word) break;
    args[parameter.name] = readValue(unquote(word), parameter);
    rest = rest.slice(word.length);
  }
  if (!rest.trim()) return args;
  throw new AppError("VALIDATION_ERROR", `/${tool.name} has no place for “${rest.trim().slice(0, 60)}”.`, {
    suggestions: [`Write it as ${usageOf(tool)}`, "Put a value that has spaces in quotes."],
  });
}

function placeAttachments({ name, parameters }: ToolInfo, attachments: Attachment[]): ToolArguments {
  if (attachments.length === 0) return {};
  const takes = (field: string) => parameters.some((parameter) => parameter.name === field);
  if (takes("uploadIds")) return { uploadIds: attachments.map(({ uploadId }) => uploadId) };
  if (takes("files")) {
    return { files: attachments.map((file) => ({ name: file.name, content: textOfAttachment(file.uploadId) })) };
  }
  const tokens = takes("tokens") ? attachments.find(({ kind }) => kind === "tokens") : undefined;
  const [file, ...others] = attachments.filter((attachment) => attachment !== tokens);
  if (takes("uploadId") && others.length === 0) {
    return { ...(file && { uploadId: file.uploadId }), ...(tokens && { tokens: textOfAttachment(tokens.uploadId) }) };
  }
  throw new AppError("VALIDATION_ERROR", `/${name} takes ${takes("uploadId") ? "only one file" : "no files"}.`, {
    suggestions: ["Remove the attachment and send it again."],
  });
}

/** The input of `/tool {json}`, `/tool name=value` or `/tool value value`. */
export function readCommand(message: string, tool: ToolInfo, attachments: Attachment[]): ToolArguments {
  const text = message.replace(/^\S+\s*/, "");
  const args = text.startsWith("{") ? (parseJson(text, "The command's input") as ToolArguments) : readWords(text, tool);
  return { ...placeAttachments(tool, attachments), ...args };
}
