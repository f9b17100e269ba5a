import { setTimeout as sleep } from "node:timers/promises";
import { probePort } from "@/lib/platform/cluster/processes";
import { AppError, messageOf, systemCodeOf } from "@/lib/platform/errors";

const TRIES = 10;

export async function assertCanListen(port: number, host: string, triesLeft = TRIES): Promise<void> {
  try {
    await probePort(port, host);
  } catch (cause) {
    const isTaken = systemCodeOf(cause) === "EADDRINUSE";
    // The app of a launcher that has just been killed takes a moment to let go.
    if (isTaken && triesLeft > 0) return sleep(100).then(() => assertCanListen(port, host, triesLeft - 1));
    const message = isTaken
      ? `Port ${port} is already in use on ${host}.`
      : `Cannot listen on ${host}, port ${port}: ${messageOf(cause)}.`;
    const suggestion = isTaken
      ? "Stop the program that has it, or choose another port with --port or PORT."
      : "Choose another address with --host or HOST, or another port with --port or PORT.";
    throw new AppError("SETUP_ERROR", message, { suggestions: [suggestion], cause });
  }
}
