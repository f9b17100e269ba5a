"use client";

import { useEffect, useRef, useState } from "react";
import { errorFromServer } from "@/components/api/failure";
import { redeemSignInLink } from "@/components/api/session";
import { ErrorNotice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Standalone } from "./standalone";

/** The link is spent by a POST from this page, so a program that only fetches it for a preview leaves it whole. */
export function RedeemLink({ token }: { token: string }) {
  const started = useRef(false);
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    // React runs effects twice in development, and a link works once.
    if (started.current) return;
    started.current = true;
    redeemSignInLink(token).then(
      (signedIn) => location.replace(signedIn ? "/" : "/sign-in?error=LinkSpent"),
      (cause: unknown) => setError(errorFromServer(undefined, cause)),
    );
  }, [token]);

  return (
    <Standalone title="Signing you in">
      {error ? <ErrorNotice error={error} /> : <Progress label="Signing in" className="mx-auto w-40" />}
    </Standalone>
  );
}
