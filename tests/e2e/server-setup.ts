import { rmSync } from "node:fs";
import { temporaryFolder } from "../support/folders";
import { startS3 } from "../support/s3";
import { startDeployment } from "../support/deployment";

/** One real server for the specs that share it. `E2E_URL` and `E2E_DATA_DIR` name one that is already running. */
export default async function setUp() {
  if (process.env.E2E_URL) return undefined;
  const s3 = process.env.E2E_DEPLOYMENT === "pair" ? await startS3() : undefined;
  Object.assign(process.env, s3?.env);
  const dataDir = temporaryFolder();
  const server = await startDeployment(dataDir, {
    env: { LAUNCHLOOM_ALLOW_HOSTS: "127.0.0.1", LAUNCHLOOM_RATE_LIMIT: "100000" },
  });
  Object.assign(process.env, { E2E_URL: server.url, E2E_DATA_DIR: dataDir });
  return async () => {
    await server.stop();
    await s3?.stop();
    rmSync(dataDir, { recursive: true });
  };
}
