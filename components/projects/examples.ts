import { AppError } from "@/lib/platform/errors";

/** The text of one of the files in public/examples. */
export async function fetchExample(name: "openapi.yaml" | "brief.txt" | "tokens.json"): Promise<string> {
  const response = await fetch(`/examples/${name}`);
  if (!response.ok) {
    throw new AppError("FETCH_FAILED", `The example ${name} could not be loaded (HTTP ${response.status}).`, {
      suggestions: ["Reload the page and try again."],
    });
  }
  return (await response.text()).trim();
}
