import { createSignInLink } from "@/lib/auth/sign-in-links";
import { writeInstanceValue } from "@/lib/platform/database/instance-values";
import { assertServable } from "@/lib/platform/http/trust";
import { settings } from "@/lib/platform/settings";
import { superviseChild, type Child } from "../../launcher/child";
import { openDatabase, refuseSecondServer } from "../../launcher/database";
import { assertCanListen } from "../../launcher/port";
import { stopRequested } from "../../launcher/stop-signal";
import { applyFlags, type ServerFlags } from "../flags";
import { printProgress, printResult } from "../report";

async function printWelcome(dataDir: string | undefined): Promise<void> {
  const { baseUrl, GOOGLE_CLIENT_ID } = settings();
  const signIn = GOOGLE_CLIENT_ID ? `${baseUrl}/sign-in` : await createSignInLink(baseUrl);
  printResult(
    [
      "",
      "Launchloom is running.",
      "",
      `  Sign in   ${signIn}`,
      `  MCP URL   ${baseUrl}/mcp`,
      `  Data      ${dataDir ?? "DATABASE_URL"}`,
      "",
    ].join("\n"),
  );
}

export async function start(flags: ServerFlags & { dev?: boolean }): Promise<void> {
  applyFlags(flags);
  const { PORT, HOST, baseUrl } = settings();
  assertServable(settings());
  refuseSecondServer();
  await assertCanListen(PORT, HOST);

  const stop = stopRequested();
  const database = await openDatabase("server");
  const children: Child[] = [];
  try {
    await writeInstanceValue("baseUrl", baseUrl);
    database.folder?.lock.update("serving", baseUrl);
    Object.assign(process.env, { NODE_ENV: flags.dev ? "development" : "production" });
    children.push(
      superviseChild("app", "app.mjs", [HOST, String(PORT), flags.dev ? "dev" : "built"]),
      superviseChild("worker", "cli.mjs", ["worker"]),
    );
    const ready = Promise.all(children.map((child) => child.ready));
    if (await Promise.race([ready, stop])) await printWelcome(database.folder?.path);
    await stop;
    printProgress("Stopping.");
  } finally {
    database.folder?.lock.update("leaving");
    await Promise.all(children.map((child) => child.stop()));
    await database.close();
    if (process.connected) process.disconnect?.();
  }
}
