import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sha256 } from "../../lib/platform/hash";
import type { Figure } from "../support/measure";
import { ORCHARD } from "../support/openapi";
import { answerOf, type RestCall } from "../support/rest-client";
import type { Rig } from "./rig";

export const BRIEF =
  "Advertise our app Tidewell on TikTok, Facebook and Instagram to nurses in Canada, $90,000, for clicks";

/** Each makes one write, and gives a check that it is still there. */
type Write = (call: RestCall, sql: Rig["sql"]) => Promise<() => Promise<unknown>>;

const project: Write = async (call) => {
  const { id } = await call("POST", "/projects", { name: "Under load" });
  return () => call("GET", `/project?project=${id}`);
};

const campaign: Write = async (call) => {
  const { campaignId, saved } = await call("POST", "/campaigns", { input: BRIEF });
  if (saved === false) throw Object.assign(new Error("Not saved, and said so"), { status: 200, code: "saved: false" });
  return () => call("GET", `/campaigns/${campaignId}`);
};

const logo: Write = async (call) => {
  const { id } = await call("POST", "/projects", { name: "With a file" });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9" fill="#${randomBytes(3).toString("hex")}"/></svg>`;
  await call("PATCH", "/brand", { project: id, logoUrl: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  return async () => (await fetch((await call("GET", `/brand?project=${id}`)).brand.logoUrl)).ok;
};

const upload: Write = async (call, sql) => {
  const body = randomBytes(20_000);
  const { uploadId, uploadUrl } = await call("POST", "/uploads", { name: "load.bin" });
  await fetch(uploadUrl, { method: "PUT", body }).then(answerOf);
  // With a bucket the table of bytes is empty, and the logos stand for the files.
  const stored = `SELECT FROM uploads LEFT JOIN file_blobs ON sha256 = file_sha256
    WHERE id = $1 AND file_sha256 = $2 AND (bytes = $3 OR NOT EXISTS (SELECT FROM file_blobs))`;
  return async () => (await sql(stored, [uploadId, sha256(body), body])).length;
};

const run: Write = async (call) => {
  const { runId } = await call("POST", "/factory/runs", { openapi: JSON.stringify(ORCHARD) });
  return async () => {
    const { status, downloadUrl } = await call("GET", `/factory/runs/${runId}?waitSeconds=50`);
    return status === "success" && (await fetch(downloadUrl)).ok;
  };
};

/** Writers of rows, files and jobs, which keep going through any failure. */
export function startLoad({ call, sql }: Pick<Rig, "call" | "sql">, withJobs: boolean) {
  const acknowledged: { kind: string; isThere(): Promise<unknown> }[] = [];
  const failures = new Map<string, number>();
  let isOn = true;

  async function keepWriting(write: Write, pauseMs: number): Promise<void> {
    for (; isOn; await sleep(pauseMs)) {
      try {
        acknowledged.push({ kind: write.name, isThere: await write(call, sql) });
      } catch ({ status, code }) {
        const cause = status ? `${status} ${code}` : "no answer";
        failures.set(cause, (failures.get(cause) ?? 0) + 1);
      }
    }
  }
  const writers = [
    keepWriting(project, 50),
    keepWriting(campaign, 200),
    keepWriting(logo, 200),
    keepWriting(upload, 500),
  ];
  if (withJobs) writers.push(keepWriting(run, 3000));

  return {
    async stop() {
      isOn = false;
      await Promise.all(writers);
    },
    async audit(): Promise<Figure[]> {
      const lost: string[] = [];
      for (const { kind, isThere } of acknowledged) if (!(await isThere().catch(() => false))) lost.push(kind);
      const told = [...failures].map(([cause, count]) => `${count} × ${cause}`).join(", ") || "none";
      return [
        {
          name: "Acknowledged writes lost",
          value: `${lost.length} of ${acknowledged.length} ${[...new Set(lost)].join(" ")}`.trim(),
          target: "0",
          met: lost.length === 0 && acknowledged.length > 0,
        },
        { name: "Calls that failed", value: told, target: "no 500", met: !told.includes("× 500") },
      ];
    },
  };
}
