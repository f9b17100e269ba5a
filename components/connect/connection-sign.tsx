"use client";

import Link from "next/link";
import { useState } from "react";
import { api } from "@/components/api/client";
import { usePolling } from "@/components/ui/use-polling";
import { Status } from "@/components/ui/badge";
import { RelativeTime } from "@/components/ui/relative-time";
import { latestUse, type ClientUse } from "./latest-use";

const POLL_MS = 2000;

export function ConnectionSign({ initial }: { initial?: ClientUse }) {
  const [latest, setLatest] = useState(initial);
  // A poll that fails leaves the last answer standing until the next one.
  usePolling(true, POLL_MS, () => latestUse(api).then(setLatest, () => {}));

  return (
    <div role="status" className="flex min-h-13 flex-wrap items-center gap-x-3 gap-y-1 px-5 py-3">
      {latest ? (
        <>
          <Status tone="success">Connected</Status>
          <span className="min-w-0 flex-1 wrap-anywhere text-muted-foreground">
            {latest.client} · <RelativeTime date={latest.at} />
          </span>
          <Link href="/settings/activity" className="link">
            See activity
          </Link>
        </>
      ) : (
        <Status tone="neutral" live>
          Waiting for a client to connect
        </Status>
      )}
    </div>
  );
}
