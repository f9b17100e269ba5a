import { ArrowDown } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/skeleton";
import { useChat } from "../session/use-chat";
import { TurnView } from "./turn-view";
import { useFollowEnd } from "./use-follow-end";

export function MessageList({ whenEmpty }: { whenEmpty: ReactNode }) {
  const turns = useChat((state) => state.turns);
  const phase = useChat((state) => state.phase);
  const { scroller, isAway, toEnd } = useFollowEnd();
  const lastId = turns.at(-1)?.id;
  useEffect(() => {
    if (lastId) toEnd();
  }, [lastId, toEnd]);

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="log"
        aria-live="off"
        aria-label="Messages"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must reach it to scroll it
        tabIndex={0}
        className="relative h-full overflow-y-auto -outline-offset-2"
      >
        <div className="mx-auto max-w-3xl space-y-4 px-4 py-6 sm:px-6">
          {phase === "loading" && (
            <>
              <Skeleton className="ml-auto h-10 w-1/2" />
              <Skeleton className="h-24" />
            </>
          )}
          {phase !== "loading" && turns.length === 0 && whenEmpty}
          {turns.map((turn) => (
            <TurnView key={turn.id} turn={turn} isLast={turn.id === lastId} />
          ))}
        </div>
      </div>
      {isAway && lastId && (
        <Button
          size="icon"
          aria-label="Jump to latest"
          className="absolute bottom-3 left-1/2 -translate-x-1/2 rounded-full shadow-md"
          onClick={toEnd}
        >
          <ArrowDown />
        </Button>
      )}
    </div>
  );
}
