import { request as httpRequest } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { serveOnLoopback } from "../support/loopback";
import { ORCHARD } from "../support/openapi";
import { startS3 } from "../support/s3";
import { metTheFault, secondsUntilDone, startLongRun } from "./long-run";
import { underLoad, within } from "./rig";

export default async function storeRefuses() {
  const s3 = await startS3();
  const { origin, pathname } = new URL(s3.env.S3_BUCKET_URL);
  let isRefusing = false;
  const gate = await serveOnLoopback((request, response) => {
    const { method, headers, url } = request;
    if (isRefusing && method === "PUT") return request.resume().on("end", () => response.writeHead(403).end());
    request.pipe(
      httpRequest(origin + url, { method, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  });
  try {
    return await underLoad({ env: { ...s3.env, S3_BUCKET_URL: gate.url + pathname } }, async (rig) => {
      const runId = await startLongRun(rig);
      isRefusing = true;
      const told = await rig
        .call("POST", "/factory/runs", { openapi: JSON.stringify(ORCHARD) })
        .catch(({ status, code }) => `${status} ${code}`);
      await sleep(15_000);
      isRefusing = false;
      const mended = new Date();
      return [
        { name: "A caller is told", value: String(told), met: told === "503 STORAGE_UNAVAILABLE" },
        within("The running job finishes once it takes writes again", await secondsUntilDone(rig, runId), 60),
        await metTheFault(rig, runId, mended),
      ];
    });
  } finally {
    gate.close();
    await s3.stop();
  }
}
