import { memo, useCallback, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { ToolCall } from "@/lib/chat/schemas";
import { readCard } from "../tools/mcp";
import { useAttempt } from "../use-attempt";
import { hostStyles } from "./host-styles";

function LoadedCard({ call }: { call: ToolCall }) {
  const uri = call.outcome?.resource?.uri ?? "";
  const { value, error, retry } = useAttempt(
    useCallback(() => Promise.all([import("./card-frame"), readCard(uri), hostStyles()]), [uri]),
  );
  if (error)
    return (
      <ErrorNotice
        error={error}
        action={
          <Button size="sm" onClick={retry}>
            Try again
          </Button>
        }
      />
    );
  if (!value) return <Skeleton className="h-40 rounded-lg" />;
  const [{ CardFrame }, html, styles] = value;
  return <CardFrame call={call} html={html} styles={styles} />;
}

/** A card is a page of its own, so it is loaded only once it comes near the view. */
export const ToolCard = memo(function ToolCard({ call }: { call: ToolCall }) {
  const [isNear, setNear] = useState(false);
  const watch = useCallback((placeholder: HTMLDivElement) => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setNear(true),
      {
        root: placeholder.closest("[role=log]"),
        rootMargin: "600px",
      },
    );
    observer.observe(placeholder);
    return () => observer.disconnect();
  }, []);
  return isNear ? <LoadedCard call={call} /> : <div ref={watch} className="h-40 rounded-lg border" />;
});
