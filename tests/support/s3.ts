import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsClient } from "aws4fetch";
import { seaweedProgram } from "../../bin/bootstrap/seaweed.mjs";
import { temporaryFolder } from "./folders";
import { freePort } from "./server";

const SERVICES = ["master", "volume", "filer", "s3"];
const WRITER = { accessKey: "writer", secretKey: "writer-secret" };
const READER = { accessKey: "reader", secretKey: "reader-secret" };
const IDENTITIES = [
  { name: "writer", credentials: [WRITER], actions: ["Admin", "Read", "Write", "List"] },
  { name: "reader", credentials: [READER], actions: ["Read", "List"] },
];

const keysOf = ({ accessKey, secretKey }) => ({ S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey });

/** A real S3 server on loopback, with one empty bucket. `env` has the settings that use it. */
export async function startS3() {
  const folder = temporaryFolder();
  const config = path.join(folder, "identities.json");
  writeFileSync(config, JSON.stringify({ identities: IDENTITIES }));
  const ports = new Set<number>();
  while (ports.size < SERVICES.length * 2) ports.add(await freePort());
  const names = SERVICES.flatMap((service) => [`${service}.port`, `${service}.port.grpc`]);
  const portOf = Object.fromEntries([...ports].map((port, index) => [names[index], port]));
  const options = {
    ...portOf,
    dir: folder,
    ip: "127.0.0.1",
    "s3.config": config,
    "s3.port.iceberg": 0,
    "s3.localSocket": path.join(folder, "s3.sock"),
    "filer.localSocket": path.join(folder, "filer.sock"),
    "master.peers": "none",
    "master.telemetry": false,
    "master.volumeSizeLimitMB": 64,
    "volume.max": 50,
    "volume.minFreeSpace": "10MiB",
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const child = spawn(await seaweedProgram(), ["-logtostderr", "server", "-s3", ...flags], { cwd: folder });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => (output = output.slice(-4000) + chunk));

  const url = `http://127.0.0.1:${portOf["s3.port"]}/launchloom`;
  const client = new AwsClient({
    accessKeyId: WRITER.accessKey,
    secretAccessKey: WRITER.secretKey,
    service: "s3",
    retries: 0,
  });
  const send = (method: string, key = "", body?: string) => client.fetch(url + key, { method, body });
  async function stop() {
    child.kill("SIGKILL");
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }
  // It takes requests a while before it can store anything.
  const canStore = async () => (await send("PUT")) && (await send("PUT", "/ready", "x".repeat(5000))).ok;
  for (const deadline = Date.now() + 100_000; !(await canStore().catch(() => false)); await sleep(250)) {
    if (child.exitCode === null && Date.now() < deadline) continue;
    await stop();
    throw new Error(`SeaweedFS did not start:\n${output}`);
  }
  await send("DELETE", "/ready");
  return {
    env: { S3_BUCKET_URL: url, ...keysOf(WRITER) },
    readOnlyKeys: keysOf(READER),
    has: async (sha256: string) => (await send("HEAD", `/${sha256}`)).ok,
    stop,
  };
}
