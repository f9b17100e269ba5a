import type { Figure } from "../support/measure";
import { crud, openapi, TREE } from "../support/openapi";
import { secondsUntil, type Rig } from "./rig";

const paths = Array.from({ length: 150 }, (_, index) => crud(`/area${index}-trees`, TREE));

/** Starts a run that takes a few seconds, and waits until a worker has begun it. */
export async function startLongRun({ call, statusOf }: Rig): Promise<string> {
  const { runId } = await call("POST", "/factory/runs", {
    openapi: JSON.stringify(openapi(Object.assign({}, ...paths))),
  });
  if ((await secondsUntil(async () => (await statusOf(runId)) === "running")) === Infinity)
    throw new Error("The run was never seen running.");
  return runId;
}

/** A run that had ended by `moment` would prove nothing about the fault. */
export async function metTheFault({ call }: Rig, runId: string, moment: Date): Promise<Figure> {
  const { finishedAt } = await call("GET", `/factory/runs/${runId}`);
  const met = new Date(finishedAt) > moment;
  return { name: "The run met the fault", value: met ? "yes" : "no", met };
}

export const secondsUntilDone = ({ statusOf }: Rig, runId: string) =>
  secondsUntil(async () => (await statusOf(runId)) === "success");
