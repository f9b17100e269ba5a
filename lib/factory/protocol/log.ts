import { AppError, messageOf } from "@/lib/platform/errors";
import type { Notes } from "../reading/api";

const PROTOCOL_VERSION = "1.0.0";
const ROLES = { 1: "validator", 2: "creator", 3: "validator", 4: "creator", 5: "validator", 6: "judge" } as const;

type Stage = keyof typeof ROLES;
type Outcome = "success" | "warning" | "error";

export interface StageEvent {
  stage: Stage;
  status: "running" | Outcome;
}

interface StageLog {
  stage: `${Stage}`;
  role: (typeof ROLES)[Stage];
  status: Outcome;
  duration_ms: number;
  retry_count: number;
  decisions: string[];
  warnings: string[];
  errors: string[];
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

/** Times each stage, collects what it notes, and reports its progress. */
export class Recorder {
  private readonly timestamp = new Date().toISOString();
  private readonly began = performance.now();
  private readonly stages: StageLog[] = [];

  constructor(private readonly onStage?: (event: StageEvent) => void) {}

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
      errors.push([messageOf(error), ...(error instanceof AppError ? (error.suggestions ?? []) : [])].join(" "));
      throw error;
    } finally {
      const status = errors.length > 0 ? "error" : warnings.length > 0 ? "warning" : "success";
      const duration = Math.round(performance.now() - began);
      this.stages.push({
        stage: `${stage}`,
        role: ROLES[stage],
        status,
        duration_ms: duration,
        retry_count: 0,
        decisions,
        warnings,
        errors,
      });
      this.onStage?.({ stage, status });
    }
  }

  finish(status: ProtocolLog["final_status"], artefacts: number): ProtocolLog {
    return {
      version: PROTOCOL_VERSION,
      timestamp: this.timestamp,
      stages: this.stages,
      final_status: status,
      total_duration_ms: Math.round(performance.now() - this.began),
      artefacts_generated: artefacts,
    };
  }
}
