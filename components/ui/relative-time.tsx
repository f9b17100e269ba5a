"use client";

import { useEffect, useState } from "react";
import { formatRelativeTime } from "./format";

const REFRESH_MS = 30_000;

export function RelativeTime({ date, className }: { date: Date | string; className?: string }) {
  const moment = new Date(date);
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <time
      dateTime={moment.toISOString()}
      className={className}
      // Set on hover, since the server knows neither the reader's time zone nor their locale.
      onPointerEnter={({ currentTarget }) => (currentTarget.title = moment.toLocaleString())}
      suppressHydrationWarning
    >
      {formatRelativeTime(moment, now)}
    </time>
  );
}
