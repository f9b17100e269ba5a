import { RotateCw } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Problem } from "./session/problems";

/** Long enough to read why the page is about to change. */
const BEFORE_SIGN_IN_MS = 2500;

function RetryButton({ retryAt = 0, onRetry }: { retryAt?: number; onRetry: () => void }) {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.ceil((retryAt - now) / 1000);
  useEffect(() => {
    if (retryAt <= now) return undefined;
    const timer = setTimeout(() => setNow(Date.now()), 250);
    return () => clearTimeout(timer);
  }, [retryAt, now]);
  return (
    // Without this, a screen reader would read the notice again at every tick.
    <Button size="sm" aria-live="off" className="tabular-nums" disabled={seconds > 0} onClick={onRetry}>
      <RotateCw />
      {seconds > 0 ? `Retry in ${seconds} s` : "Retry"}
    </Button>
  );
}

const goToSignIn = () => window.location.assign(`/sign-in?next=${encodeURIComponent(window.location.pathname)}`);

function SignInButton() {
  useEffect(() => {
    const timer = setTimeout(goToSignIn, BEFORE_SIGN_IN_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button size="sm" onClick={goToSignIn}>
      Log in
    </Button>
  );
}

export function ProblemNotice({ problem, onRetry }: { problem: Problem; onRetry?: () => void }) {
  const { kind, message, suggestions, retryAt } = problem;
  const canRetry = onRetry && (kind === "failed" || kind === "limited");
  const action =
    kind === "expired" ? <SignInButton /> : canRetry && <RetryButton retryAt={retryAt} onRetry={onRetry} />;
  const isPassing = kind === "offline" || kind === "interrupted" || kind === "limited";
  return (
    <Notice
      tone={isPassing ? "warning" : "danger"}
      title={message}
      suggestions={suggestions}
      action={action}
      className="items-center [&>svg]:mt-0"
    >
      {kind === "interrupted" && "The reply goes on without it, and will catch up here."}
    </Notice>
  );
}
