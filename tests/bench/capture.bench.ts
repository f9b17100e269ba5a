import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { startOutboundProxy } from "@/lib/platform/outbound";
import { requireChromium } from "@/lib/references/capture/browser";
import { median, type Figure } from "../support/measure";
import { freePort, LAUNCHER } from "../support/server";
import { CACHE, OTHER_SITES, readSites, serveSite } from "../support/sites";

const DEMBRANDT = "dembrandt@0.18.0";
/** dembrandt is slow, so it is given every fourth page. */
const PEER_STRIDE = 4;

function installDembrandt(): string {
  const folder = path.join(CACHE, "dembrandt");
  const script = path.join(folder, "node_modules/dembrandt/dist/index.js");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(script))
    execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", DEMBRANDT]);
  return script;
}

/** Throws unless the command succeeds and prints colours. */
async function secondsOf(args: string[], env: Record<string, string> = {}): Promise<number> {
  const started = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 26,
  });
  if (!stdout.includes('"colors"')) throw new Error(`${args.join(" ")} printed no colours`);
  return (performance.now() - started) / 1000;
}

/** dembrandt is handed a browser that is running already, behind the same guard. Our time includes starting one. */
async function dembrandtSeconds(script: string, { page, host }: { page: string; host: string }): Promise<number> {
  const proxy = await startOutboundProxy({
    allowHosts: [host],
    allowPublic: false,
    maxBytes: Infinity,
    connectTimeoutMs: () => 5000,
  });
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: requireChromium(),
    proxy: { server: proxy.url, bypass: "<-loopback>" },
    args: [`--remote-debugging-port=${port}`, "--disable-quic", "--disable-gpu"],
  });
  try {
    return await secondsOf([script, page, "--json-only"], { BROWSER_CDP_ENDPOINT: `http://127.0.0.1:${port}` });
  } finally {
    await browser.close();
    proxy.close();
  }
}

export default async function capture(samples?: string): Promise<Figure[]> {
  const script = installDembrandt();
  const times: { ours: number; theirs?: number }[] = [];
  for (const [index, site] of readSites(samples ? path.join(samples, "sites.tsv") : OTHER_SITES).entries()) {
    const server = await serveSite(site);
    const command = [LAUNCHER, "capture", server.page, "--json", "--no-third-party"];
    try {
      // The first run builds the command.
      if (index === 0) await secondsOf(command);
      const ours = await secondsOf(command);
      times.push({ ours, theirs: index % PEER_STRIDE === 0 ? await dembrandtSeconds(script, server) : undefined });
    } finally {
      server.close();
    }
  }
  const all = times.map(({ ours }) => ours);
  const pairs = times.flatMap(({ ours, theirs }) => (theirs ? [{ ours, theirs }] : []));
  const ratio = Math.max(...pairs.map(({ ours, theirs }) => ours / theirs));
  const listed = pairs.map(({ ours, theirs }) => `${ours.toFixed(1)} s against ${theirs.toFixed(1)} s`).join(", ");
  return [
    {
      name: `launchloom capture from a cold start, on ${all.length} local pages`,
      value: `median ${median(all).toFixed(1)} s, slowest ${Math.max(...all).toFixed(1)} s`,
      target: "at most 3 s",
      met: Math.max(...all) <= 3,
    },
    {
      name: `Worst time against ${DEMBRANDT}`,
      value: `${ratio.toFixed(2)}× (${listed})`,
      target: "at most 0.33×",
      met: ratio <= 1 / 3,
    },
  ];
}
