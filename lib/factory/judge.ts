import type { ErrorBody } from "@/lib/platform/errors";
import type { UiModel } from "./model/schema";
import { describeFinding, type Finding } from "./validator/finding";

export interface Evidence {
  model: UiModel;
  /** How many operations the document has. */
  declared: number;
  modelFindings: Finding[];
  /** Absent when the model's faults stopped the code from being written. */
  codeFindings?: Finding[];
}

export interface Verdict {
  status: "success" | "partial" | "failed";
  reasons: string[];
  error?: ErrorBody["error"];
}

function reject(status: Verdict["status"], fault: "conceptual" | "technical", findings: Finding[]): Verdict {
  const [where, rerun] = fault === "conceptual" ? ["the UI model", [2, 3, 4, 5]] : ["the code", [4, 5]];
  const checks = [...new Set(findings.map(({ check }) => check))].join(", ");
  const message = `Not approved: ${where} has ${findings.length} ${fault} fault${findings.length === 1 ? "" : "s"} (${checks}).`;
  return {
    status,
    reasons: [`${message} Stages ${rerun.join(", ")} must run again, on amended input.`],
    error: {
      code: "NOT_APPROVED",
      message,
      details: { fault, rerun },
      suggestions: findings.slice(0, 5).map(describeFinding),
    },
  };
}

/** Stage 6. A policy over the Validator's reports: a faulty model fails the run, and faulty code leaves it partial. */
export function judge({ model, declared, modelFindings, codeFindings = [] }: Evidence): Verdict {
  if (modelFindings.length > 0) return reject("failed", "conceptual", modelFindings);
  if (codeFindings.length > 0) return reject("partial", "technical", codeFindings);
  const served = new Set(model.pages.flatMap(({ operations }) => operations.map(({ operation }) => operation))).size;
  return {
    status: "success",
    reasons: [
      `${served} of the document's ${declared} operations are on a page${served < declared ? ", and the overrides hide the rest" : ""}.`,
      "Approved: the Validator found no fault in the flows, the layouts and their fallbacks, or the use of the tokens.",
    ],
  };
}
