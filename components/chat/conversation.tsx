import { MessageSquareOff } from "lucide-react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Composer } from "./composer/composer";
import { Announcer } from "./messages/announcer";
import { MessageList } from "./messages/message-list";
import { ProblemNotice } from "./problem-notice";
import { useChat } from "./session/use-chat";
import { Welcome } from "./welcome";

export function Conversation({ model, onNew }: { model?: string; onNew: () => void }) {
  const isMissing = useChat(({ phase }) => phase === "missing");
  const problem = useChat((state) => state.problem);
  const retry = useChat((state) => state.retry);
  if (isMissing) {
    return (
      <EmptyState
        icon={MessageSquareOff}
        title="There is no such conversation"
        description="It was deleted, or it is somebody else's."
        className="m-6"
      >
        <Button variant="primary" onClick={onNew}>
          Start a new one
        </Button>
      </EmptyState>
    );
  }
  return (
    <>
      <MessageList whenEmpty={<Welcome hasModel={model !== undefined} />} />
      <div className="mx-auto flex w-full max-w-3xl flex-col gap-2 px-4 pb-4 sm:px-6">
        {problem && <ProblemNotice problem={problem} onRetry={retry} />}
        <Composer model={model} />
      </div>
      <Announcer />
    </>
  );
}
