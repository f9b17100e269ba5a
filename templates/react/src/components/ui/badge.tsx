import { clsx } from "clsx";
import type { ReactNode } from "react";

const TONES = {
  neutral: "bg-muted text-foreground",
  success: "bg-success-soft text-success-text",
  warning: "bg-warning-soft text-warning-text",
  danger: "bg-danger-soft text-danger-text",
};

type Tone = keyof typeof TONES;

const STATUS_WORDS: [Tone, RegExp][] = [
  [
    "success",
    /^(active|available|open|enabled|approved|complete|done|succe|ok$|healthy|online|published|paid|delivered|confirmed|verified|connected)/i,
  ],
  [
    "warning",
    /^(pending|queued|planned|staged|waiting|paused|warn|degraded|running|processing|in.?progress|scheduled|placed)/i,
  ],
  ["danger", /^(fail|error|rejected|blocked|suspended|expired|offline|unhealthy|critical|overdue|denied|revoked)/i],
];

/** The colour that a status word calls for. */
export function toneOf(status: string): Tone {
  return STATUS_WORDS.find(([, words]) => words.test(status))?.[0] ?? "neutral";
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={clsx(
        "inline-block max-w-full truncate rounded-sm px-2 py-0.5 align-middle text-caption font-medium",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
