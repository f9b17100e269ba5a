import { rmSync } from "node:fs";
import { temporaryFolder } from "./folders";
import { launchloom, startServer, type RunningServer } from "./server";

/** Runs a benchmark or an evaluation against a new server, with a personal token and no rate limit. */
export async function withOwnServer<Result>(
  env: Record<string, string>,
  work: (server: RunningServer, token: string) => Promise<Result>,
): Promise<Result> {
  const dataDir = temporaryFolder();
  const server = await startServer(dataDir, { env: { LAUNCHLOOM_RATE_LIMIT: "100000000", ...env } });
  try {
    const { stdout } = await launchloom(["token", "create", "--email", "owner@localhost", "--data-dir", dataDir]);
    return await work(server, stdout.trim());
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}
