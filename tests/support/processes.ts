import { execFileSync } from "node:child_process";

/** A process's children, with their resident memory. */
export function childrenOf(parent: number): { pid: number; residentKiB: number; command: string }[] {
  return execFileSync("ps", ["-A", "-o", "ppid=,pid=,rss=,command="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([ppid]) => Number(ppid) === parent)
    .map(([, pid, rss, ...command]) => ({ pid: Number(pid), residentKiB: Number(rss), command: command.join(" ") }));
}
