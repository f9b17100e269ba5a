import { AppError, messageOf } from "@/lib/platform/errors";
import type { Notes } from "../reading/api";
import { STAGE_ROLES } from "../schemas";

const PROTOCOL_VERSION = "1.0.0";

export type Stage = 1 | 2 | 3 | 4 | 5 | 6;
type Outcome = "success" | "warning" | "error";

/** One attempt at a stage. */
export interface StageLog {
  stage: `${Stage}`;
  role: (typeof STAGE_ROLES)[number];
  status: Outcome;
  duration_ms: number;
  retry_count: number;
  decisions: string[];
  warnings: string[];
  errors: string[];
}

export interface StageEvent {
  stage: Stage;
  status: "running" | Outcome;
  /** Present once the attempt has ended. */
  entry?: StageLog;
}

export interface ProtocolLog {
  version: string;
  timestamp: string;
  stages: StageLog[];
  final_status: "success" | "partial" | "failed";
  total_duration_ms: number;
  artefacts_generated: number;
}

export interface StageNotes extends Notes {
  fail: (error: string) => void;
}

export const describeError = (error: unknown): string =>
  [messageOf(error), ...(error instanceof AppError ? (error.suggestions ?? []) : [])].join(" ");

/** Times each stage, collects what it notes, and reports its progress. */
export class Recorder {
  constructor(
    private readonly onStage?: (event: StageEvent) => void,
    readonly entries: StageLog[] = [],
    private readonly began = new Date(),
  ) {}

  attempts(stage: Stage): number {
    return this.entries.filter((entry) => entry.stage === `${stage}`).length;
  }

  add(stage: Stage, durationMs: number, notes: Partial<Pick<StageLog, "decisions" | "warnings" | "errors">>): void {
    const { decisions = [], warnings = [], errors = [] } = notes;
    const entry: StageLog = {
      stage: `${stage}`,
      role: STAGE_ROLES[stage - 1] ?? "judge",
      status: errors.length > 0 ? "error" : warnings.length > 0 ? "warning" : "success",
      duration_ms: Math.round(durationMs),
      retry_count: this.attempts(stage),
      decisions,
      warnings,
      errors,
    };
    this.entries.push(entry);
    this.onStage?.({ stage, status: entry.status, entry });
  }

  /** What the stage throws is logged, and thrown again. */
  async run<T>(stage: Stage, work: (notes: StageNotes) => T | Promise<T>): Promise<T> {
    const began = performance.now();
    const [decisions, warnings, errors]: [string[], string[], string[]] = [[], [], []];
    this.onStage?.({ stage, status: "running" });
    try {
      return await work({
        decide: (text) => decisions.push(text),
        warn: (text) => warnings.push(text),
        fail: (text) => errors.push(text),
      });
    } catch (error) {
      errors.push(describeError(error));
      throw error;
    } finally {
      this.add(stage, performance.now() - began, { decisions, warnings, errors });
    }
  }

  finish(status: ProtocolLog["final_status"], artefacts: number): ProtocolLog {
    return {
      version: PROTOCOL_VERSION,
      timestamp: this.began.toISOString(),
      stages: this.entries,
      final_status: status,
      total_duration_ms: Date.now() - this.began.getTime(),
      artefacts_generated: artefacts,
    };
  }
}

/** The warnings that still hold: those of each stage's last attempt. */
export const warningsIn = ({ stages }: Pick<ProtocolLog, "stages">): string[] =>
  [...new Map(stages.map(({ stage, warnings }) => [stage, warnings])).values()].flat();
