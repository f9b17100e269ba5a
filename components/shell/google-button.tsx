"use client";

import { signInWithGoogle } from "@/components/api/session";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";

export function GoogleButton({ next }: { next: string }) {
  const signIn = useAction(() => signInWithGoogle(next));
  return (
    <>
      <ErrorNotice error={signIn.error} />
      <Button variant="primary" className="h-10" pending={signIn.pending} onClick={() => signIn.run()}>
        Continue with Google
      </Button>
    </>
  );
}
