/** Section 2.1 of the protocol. */
export const LIMITS = {
  stageSeconds: 120,
  attemptsPerStage: 3,
  rerunsPerFailedStage: 2,
  /** Pages are written one after another, so this bounds only the requests to a model. */
  inParallel: 5,
} as const;
