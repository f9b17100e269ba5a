import type { Inputs } from "@/components/api/client";
import { uploadFile } from "@/components/api/upload";
import type { Target } from "@/lib/factory/schemas";
import { AppError } from "@/lib/platform/errors";
import { decodeText } from "@/lib/platform/text";

/** What the form holds. Each source keeps its own value, so switching between them loses nothing. */
export interface AppDraft {
  source: "file" | "paste" | "url";
  file?: File;
  text: string;
  url: string;
  targets: Target[];
  name: string;
  apiBaseUrl: string;
  tokens?: File;
  overrides?: File;
}

export const EMPTY_DRAFT: AppDraft = {
  source: "file",
  text: "",
  url: "",
  targets: ["react"],
  name: "",
  apiBaseUrl: "",
};

type GenerateInput = Inputs["factory"]["generate"];

function missingDocument(suggestion: string): AppError {
  return new AppError("VALIDATION_ERROR", "An app needs an OpenAPI document.", { suggestions: [suggestion] });
}

export async function readText(file: File | undefined): Promise<string | undefined> {
  if (!file) return undefined;
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.trim()) return text;
  throw new AppError("INVALID_FILE", `${file.name} is empty.`, { suggestions: ["Choose another file, or remove it."] });
}

async function documentOf(project: string, { source, file, text, url }: AppDraft): Promise<GenerateInput> {
  if (source === "url") {
    const address = url.trim();
    if (!address) throw missingDocument("Enter the address of its JSON or YAML.");
    return { openapiUrl: address.includes("://") ? address : `https://${address}` };
  }
  if (source === "paste") {
    if (!text.trim()) throw missingDocument("Paste its JSON or YAML.");
    return { openapi: text };
  }
  if (!file) throw missingDocument("Choose a file, paste its text, or give its URL.");
  return { uploadId: await uploadFile(project, file) };
}

/** Uploads the document if it is a file, and gives the input of `generate_app`. */
export async function prepareDraft(project: string, draft: AppDraft): Promise<GenerateInput> {
  return {
    project,
    targets: draft.targets,
    name: draft.name.trim() || undefined,
    apiBaseUrl: draft.apiBaseUrl.trim() || undefined,
    tokens: await readText(draft.tokens),
    overrides: await readText(draft.overrides),
    ...(await documentOf(project, draft)),
  };
}
