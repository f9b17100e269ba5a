"use client";

import { useEffect } from "react";
import { api } from "@/components/api/client";

/** The link opens in a tab of its own. When the person comes back to this one signed in, it goes on to `next`. */
export function AwaitSignIn({ next }: { next: string }) {
  useEffect(() => {
    async function goOnIfSignedIn() {
      const account = await api.account.get().catch(() => undefined);
      if (account) location.replace(next);
    }
    window.addEventListener("focus", goOnIfSignedIn);
    return () => window.removeEventListener("focus", goOnIfSignedIn);
  }, [next]);
  return null;
}
