import type { ErrorBody } from "@/lib/platform/errors";
import type { Adviser } from "../advice/advice";
import { judge, NO_ORDERS, type Orders, type Ruling } from "../judge";
import type { Escalation } from "../schemas";
import { checkCode } from "../validator/check-code";
import { checkModel } from "../validator/check-model";
import { describeFinding, type Finding } from "../validator/finding";
import { RULES_CREATOR, type Creator } from "./creator";
import type { ProtocolLog, Recorder, Stage, StageEvent, StageNotes } from "./log";
import { MODEL_FILE, type OutputFiles } from "./manifest";
import { fixedPathsOf, snapshotOf, workOf, type Work } from "./snapshot";
import { overridesFor, planPages, writeCode, type Inputs } from "./stages";

/** Takes up an earlier run's work. Stage 1 runs all the same, since the Validator needs the document. */
export interface Restart {
  stage: 2 | 3 | 4 | 5;
  /** Why, for the log. */
  note: string;
  /** Of the stage before `stage`; stage 2 needs none. */
  snapshot?: OutputFiles;
  /** These take the place of whatever the Creator writes, and are checked like it. */
  preserved: OutputFiles;
}

export interface ProtocolOptions {
  onStage?: (event: StageEvent) => void;
  /** Called when a stage from 2 to 5 has passed. A stage that only checks has the snapshot of the one before. */
  onSnapshot?: (stage: Stage, snapshot?: OutputFiles) => void;
  /** Asked once, in stage 2. */
  adviser?: Adviser;
  restart?: Restart;
  creator?: Creator;
}

export interface Ending {
  status: ProtocolLog["final_status"];
  error?: ErrorBody["error"];
  escalation?: Escalation;
}

const MODEL_CHECKS = "the schema, a page for every operation, bindings, density, responsive layouts and routes";
const CODE_CHECKS = "a file for every page, imports, fields, Tailwind classes, breakpoints, syntax and routes";
const FINDINGS_SHOWN = 10;

function report(findings: Finding[], checked: string, { decide, fail }: StageNotes): Finding[] {
  decide(`Checked ${checked}.`);
  for (const finding of findings) fail(describeFinding(finding));
  return findings;
}

function rejection({ fault, findings, message }: Ruling & { kind: "escalate" }, hasCode: boolean): Ending {
  const shown = findings.slice(0, FINDINGS_SHOWN).map(({ amendment: _amendment, ...finding }) => finding);
  const stage = fault === "conceptual" ? 3 : 5;
  return {
    status: hasCode ? "partial" : "failed",
    error: { code: "NOT_APPROVED", message, details: { fault }, suggestions: shown.slice(0, 5).map(describeFinding) },
    escalation: { fault, stage, findings: shown, findingCount: findings.length },
  };
}

/** Stages 2 to 6 of one run, for as many rounds as the Judge asks. */
export class Rounds {
  /** The newest work, or the newest with code if a later round got less far. */
  best?: Work;
  hasShape = true;

  constructor(
    private readonly inputs: Inputs,
    private readonly recorder: Recorder,
    private readonly options: ProtocolOptions,
    private advice: Work["advice"],
  ) {}

  private get preserved(): OutputFiles {
    return this.options.restart?.preserved ?? new Map();
  }

  private keep(stage: Stage, work: Work): Work {
    if (work.code.length > 0 || !this.best?.code.length) this.best = work;
    this.options.onSnapshot?.(stage, snapshotOf(work));
    return work;
  }

  private async plan(orders: Orders): Promise<Work> {
    const { creator = RULES_CREATOR } = this.options;
    const adviser = this.recorder.attempts(2) === 0 ? this.options.adviser : undefined;
    const work = await this.recorder.run(2, (notes) => {
      if (!this.preserved.has(MODEL_FILE))
        return planPages(this.inputs, { creator, orders, adviser, advice: this.advice }, notes);
      notes.decide(`Kept ${MODEL_FILE} as it was.`);
      return { model: workOf(this.preserved).model, code: [], orders, advice: this.advice };
    });
    this.advice = work.advice;
    return this.keep(2, work);
  }

  private withPreserved(work: Work, { decide }: Pick<StageNotes, "decide">): Work {
    // An earlier run's copy of a template's file is as sound as this one's.
    const fixed = new Set(fixedPathsOf(work));
    const kept = workOf(this.preserved).code.map((file) => ({ ...file, fixed: fixed.has(file.path) }));
    if (kept.length > 0) decide(`Kept as they were: ${kept.map(({ path }) => path).join(", ")}.`);
    return { ...work, code: [...work.code.filter(({ path }) => !this.preserved.has(path)), ...kept] };
  }

  private async write(work: Work): Promise<Work> {
    const written = await this.recorder.run(4, async (notes) => {
      const code = await writeCode(this.inputs, work, this.options.creator ?? RULES_CREATOR, notes);
      return this.withPreserved({ ...work, code }, notes);
    });
    return this.keep(4, written);
  }

  private async check(stage: 3 | 5, work: Work): Promise<Finding[]> {
    const { inputs } = this;
    const findings = await this.recorder.run(stage, async (notes) =>
      stage === 3
        ? report(checkModel(work.model, { ...inputs, overrides: overridesFor(inputs, work) }), MODEL_CHECKS, notes)
        : report(await checkCode(work.code, work.model, inputs.targets), CODE_CHECKS, notes),
    );
    if (findings.length === 0) this.options.onSnapshot?.(stage);
    return findings;
  }

  private restore({ stage, snapshot }: Restart): Work | undefined {
    if (!snapshot) return undefined;
    for (const earlier of [2, 3, 4] as const)
      if (earlier < stage) this.recorder.add(earlier, 0, { decisions: ["Taken from the earlier run's snapshot."] });
    const work = workOf(snapshot);
    this.advice = work.advice;
    return (this.best = stage === 5 ? this.withPreserved(work, { decide: () => {} }) : work);
  }

  async run(): Promise<Ending> {
    const { restart } = this.options;
    let from = restart?.stage ?? 2;
    let work = (restart && this.restore(restart)) ?? (await this.plan(NO_ORDERS));
    for (;;) {
      const modelFindings = from <= 3 ? await this.check(3, work) : [];
      if (this.best === work) this.hasShape = !modelFindings.some(({ check }) => check === "schema");
      if (modelFindings.length === 0 && from <= 4) work = await this.write(work);
      const codeFindings = modelFindings.length === 0 ? await this.check(5, work) : [];
      const ruling = await this.rule(work, modelFindings, codeFindings);
      if (ruling.kind === "approve") return { status: "success" };
      if (ruling.kind === "escalate") return rejection(ruling, Boolean(this.best?.code.length));
      from = ruling.from;
      work = from === 2 ? await this.plan(ruling.orders) : { ...work, orders: ruling.orders };
    }
  }

  private rule({ model, orders }: Work, modelFindings: Finding[], codeFindings: Finding[]): Promise<Ruling> {
    const { api, overrides } = this.inputs;
    const user = { overrides, preserved: new Set(this.preserved.keys()) };
    const attempts = (stage: Stage) => this.recorder.attempts(stage);
    return this.recorder.run(6, ({ decide, warn, fail }) => {
      const ruling = judge({
        model,
        declared: api.endpoints.length,
        modelFindings,
        codeFindings,
        orders,
        attempts,
        user,
      });
      for (const reason of ruling.reasons) ({ approve: decide, rerun: warn, escalate: fail })[ruling.kind](reason);
      return ruling;
    });
  }
}
