import { parentPort, workerData } from "node:worker_threads";
import { zipSync } from "fflate";
import { runFactory, type FactoryInput, type FactoryResult, type StageEvent } from "../core";

export type ThreadOutcome = Pick<FactoryResult, "status" | "summary" | "log" | "error"> & { zip: Uint8Array };
export type ThreadMessage = { stage: StageEvent } | { outcome: ThreadOutcome };

// ZIP times are local, so one built from local parts gives the same bytes in every time zone.
const FIXED_TIME = new Date(2000, 0, 1);

const send = (message: ThreadMessage) => parentPort?.postMessage(message);

const { files, status, summary, log, error } = await runFactory(workerData as FactoryInput, (stage) => send({ stage }));
const entries = [...files].map(([path, content]) => [path, Buffer.from(content)] as const);
send({ outcome: { status, summary, log, error, zip: zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME }) } });
