import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import type { Counsel, Question } from "../advice/advice";
import { runFactory, type FactoryInput, type FactoryResult, type Restart, type StageEvent } from "../core";
import { buildPreview } from "../preview/build";
import { outlineOf } from "../protocol/outline";
import { packSnapshot, unpackSnapshot, unzipFiles, zipFiles } from "./archive";
import { giveWay } from "./give-way";

export interface ThreadRequest {
  input: FactoryInput;
  restart?: Pick<Restart, "stage" | "note"> & {
    snapshot?: Uint8Array;
    preserve?: { zip: Uint8Array; paths: string[] };
  };
  hasAdviser?: boolean;
}

/** A gzipped page; or why there is none, if there should have been one. */
export type Preview = { page?: Uint8Array; failure?: unknown };

export interface ThreadOutcome extends Pick<FactoryResult, "status" | "summary" | "log" | "error" | "escalation"> {
  zip: Uint8Array;
  /** As JSON. */
  outline?: string;
  preview?: Preview;
}

export type ThreadMessage =
  | { stage: StageEvent }
  | { snapshot: { stage: number; bytes?: Uint8Array } }
  | { question: Question }
  | { outcome: ThreadOutcome }
  | { preview: Preview; isReusable: boolean };

/** A smaller document is done before anybody could notice it. */
const LARGE_DOCUMENT_BYTES = 200 * 1024;

const send = (message: ThreadMessage) => parentPort?.postMessage(message);

async function askParent(question: Question): Promise<Counsel> {
  send({ question });
  return parentPort ? (await once(parentPort, "message"))[0] : { warnings: [] };
}

function restartOf({ stage, note, snapshot, preserve }: NonNullable<ThreadRequest["restart"]>): Restart {
  const paths = new Set(preserve?.paths);
  const preserved = preserve ? unzipFiles(preserve.zip, (path) => paths.has(path)) : new Map();
  return { stage, note, snapshot: snapshot && unpackSnapshot(snapshot), preserved };
}

async function previewOf({ status, files, model, theme }: FactoryResult): Promise<Preview> {
  if (status === "failed" || !model || !theme) return {};
  return { page: gzipSync(await buildPreview(files, model, theme), { level: 3 }) };
}

async function serve({ input, restart, hasAdviser }: ThreadRequest): Promise<void> {
  const isLarge = input.document.bytes.length > LARGE_DOCUMENT_BYTES;
  if (isLarge) giveWay();
  const result = await runFactory(input, {
    onStage: (stage) => send({ stage }),
    onSnapshot: (stage, files) => send({ snapshot: { stage, bytes: files && packSnapshot(files) } }),
    adviser: hasAdviser ? askParent : undefined,
    restart: restart && restartOf(restart),
  });
  const { files, model, declared, status, summary, log, error, escalation } = result;
  const outline = model && JSON.stringify(outlineOf(model, declared));
  send({ outcome: { status, summary, log, error, escalation, outline, zip: zipFiles(files) } });
  // After the outcome, so that whatever befalls the preview leaves the run as it is.
  const preview = await previewOf(result).catch((failure: unknown) => ({ failure: String(failure) }));
  // A lowered priority cannot be raised again, and a large heap is best given back.
  send({ preview, isReusable: !isLarge });
}

const port = parentPort;
if (port) for (;;) await serve((await once(port, "message"))[0]);
