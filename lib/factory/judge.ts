import type { UiModel } from "./model/schema";
import { describeSettings, mergeOverrides, settingsIn, type Amendments } from "./protocol/amendments";
import { LIMITS } from "./protocol/limits";
import type { Stage } from "./protocol/log";
import { MODEL_FILE } from "./protocol/manifest";
import type { Finding } from "./validator/finding";

/** What the Judge has asked of the Creator so far. */
export interface Orders {
  amendments: Amendments;
  /** Files to write without the document's own prose, which is the usual cause of faulty code. */
  plainFiles: string[];
  /** The faults for which operations were left out of the app. */
  leftOut: Finding[];
}

export const NO_ORDERS: Orders = { amendments: {}, plainFiles: [], leftOut: [] };

export interface Evidence {
  model: UiModel;
  /** How many operations the document has. */
  declared: number;
  modelFindings: Finding[];
  codeFindings: Finding[];
  orders: Orders;
  attempts: (stage: Stage) => number;
  /** What the user decided, which the Judge never overrules. */
  user: { overrides: object; preserved: ReadonlySet<string> };
}

export type Fault = "conceptual" | "technical";

export type Ruling = { reasons: string[] } & (
  | { kind: "approve" }
  | { kind: "rerun"; from: 2 | 4; orders: Orders }
  | { kind: "escalate"; fault: Fault; findings: Finding[]; message: string }
);

type Remedy = { from: 2 | 4; orders: Orders; request: string } | { obstacle: string };

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const fileOf = ({ subject }: Finding) => subject.replace(/:\d+$/, "");

/** The operations that would take a finding's subject with them: a page's, a page file's, or the one that it names. */
function operationsBehind({ pages, operations }: UiModel, finding: Finding): string[] {
  if (/^[A-Z-]+ \//.test(finding.subject)) return [finding.subject];
  const pageId = /\/pages\/([^/.]+)\.\w+$/.exec(fileOf(finding))?.[1] ?? finding.subject;
  const page = pages.find((candidate) => candidate.pageId === pageId);
  const owned = new Set(operations.filter(({ resource }) => resource === page?.resource).map(({ id }) => id));
  const uses = (page?.operations ?? []).filter(({ role, operation }) => role !== "lookup" && owned.has(operation));
  // A form also reads its record, which the detail page still needs.
  const own = page && "form" in page ? uses.filter(({ role }) => role !== "read" || uses.length === 1) : uses;
  return own.map(({ method, path }) => `${method} ${path}`);
}

/** Each finding's own amendment if it has one that is still untried; as the last resort, its page is left out. */
function amend(findings: Finding[], { model, orders, user }: Evidence): Remedy {
  const [tried, given] = [settingsIn(orders.amendments), settingsIn(user.overrides)];
  const isUntried = ({ amendment }: Finding) => [...settingsIn(amendment)].some(([key, to]) => tried.get(key) !== to);
  const beyondMending = findings.filter((finding) => !isUntried(finding));
  const unplaced = beyondMending.find((finding) => operationsBehind(model, finding).length === 0);
  if (unplaced) return { obstacle: `no amendment is known for ${unplaced.subject}` };
  const hidden = new Set(beyondMending.flatMap((finding) => operationsBehind(model, finding)));
  if (model.operations.every(({ method, path }) => hidden.has(`${method} ${path}`)))
    return { obstacle: "leaving out the faulty pages would leave no app" };

  const added = mergeOverrides<Amendments>(...findings.filter(isUntried).map(({ amendment }) => amendment), {
    operations: Object.fromEntries([...hidden].map((name) => [name, { hidden: true }])),
  });
  const stated = [...hidden].flatMap((name) => [`operations.${name}.role`, `operations.${name}.resource`]);
  const clash = [...settingsIn(added).keys(), ...stated].find((key) => given.has(key));
  if (clash) return { obstacle: `the cure would overrule ${clash} in your overrides` };
  if ([...settingsIn(added)].every(([key, to]) => tried.get(key) === to))
    return { obstacle: "every cure has been tried" };
  return {
    from: 2,
    request: `with these amendments: ${describeSettings(added)}`,
    orders: {
      ...orders,
      amendments: mergeOverrides(orders.amendments, added),
      leftOut: [...orders.leftOut, ...beyondMending],
    },
  };
}

function remedyFor(fault: Fault, findings: Finding[], evidence: Evidence): Remedy {
  const { orders, user } = evidence;
  const files = fault === "technical" ? [...new Set(findings.map(fileOf))] : [];
  if (findings.some(({ check }) => check === "schema")) return { obstacle: "no amendment can mend its shape" };
  const kept = files.find((file) => user.preserved.has(file));
  if (kept) return { obstacle: `${kept} is to be preserved` };
  // The Tailwind config, the one file outside the projects, has none of the document's prose.
  const untried = files.filter((file) => file.includes("/") && !orders.plainFiles.includes(file));
  if (untried.length > 0) {
    const request = `writing only ${untried.join(", ")} anew, without the document's descriptions and examples`;
    return { from: 4, request, orders: { ...orders, plainFiles: [...orders.plainFiles, ...untried] } };
  }
  return user.preserved.has(MODEL_FILE) ? { obstacle: `${MODEL_FILE} is to be preserved` } : amend(findings, evidence);
}

function limitReached(failed: Stage, from: Stage, attempts: Evidence["attempts"]): string | undefined {
  if (attempts(failed) > LIMITS.rerunsPerFailedStage)
    return `stage ${failed} has been run again ${LIMITS.rerunsPerFailedStage} times, which is the limit`;
  const spent = ([2, 3, 4, 5] as const).find((stage) => stage >= from && attempts(stage) >= LIMITS.attemptsPerStage);
  return spent && `stage ${spent} has had its ${LIMITS.attemptsPerStage} attempts`;
}

function escalate(fault: Fault, findings: Finding[], message: string): Ruling {
  return { kind: "escalate", fault, findings, message, reasons: [message, "Escalated: the run waits for new input."] };
}

function reject(fault: Fault, findings: Finding[], evidence: Evidence): Ruling {
  const [where, failed] = fault === "conceptual" ? (["the UI model", 3] as const) : (["the code", 5] as const);
  const checks = [...new Set(findings.map(({ check }) => check))].join(", ");
  const verdict = `Not approved: ${where} has ${counted(findings.length, `${fault} fault`)} (${checks})`;
  const remedy = remedyFor(fault, findings, evidence);
  const limit = limitReached(failed, "from" in remedy ? remedy.from : failed, evidence.attempts);
  if ("obstacle" in remedy) return escalate(fault, findings, `${verdict}, and ${limit ?? remedy.obstacle}.`);
  if (limit) return escalate(fault, findings, `${verdict}, and ${limit}.`);
  const { from, orders, request } = remedy;
  return { kind: "rerun", from, orders, reasons: [`${verdict}. Stages ${from} to 5 are to run again, ${request}.`] };
}

/**
 * Stage 6: a policy over the Validator's reports. The Creator is deterministic, so a re-run is asked for only
 * with orders that it has not had before.
 */
export function judge(evidence: Evidence): Ruling {
  const { model, declared, modelFindings, codeFindings, orders } = evidence;
  if (modelFindings.length > 0) return reject("conceptual", modelFindings, evidence);
  if (codeFindings.length > 0) return reject("technical", codeFindings, evidence);
  const hidden = Object.entries(orders.amendments.operations ?? {}).filter(([, operation]) => operation.hidden);
  if (hidden.length > 0) {
    const names = hidden.map(([name]) => name).join(", ");
    const fault = orders.leftOut.some((finding) => orders.plainFiles.includes(fileOf(finding)))
      ? "technical"
      : "conceptual";
    return escalate(fault, orders.leftOut, `Not approved: the app passes every check, but only without ${names}.`);
  }
  const served = new Set(model.pages.flatMap(({ operations }) => operations.map(({ operation }) => operation))).size;
  return {
    kind: "approve",
    reasons: [
      `Flows: ${served} of the document's ${declared} operations are on a page${served < declared ? ", and the overrides hide the rest" : ""}.`,
      "Design system: the Validator found every layout within the density rules, and every class in the Tailwind config.",
      "Responsive rules: it found a breakpoint in that config for every fallback.",
      "Approved.",
    ],
  };
}
