"use client";

import { useState } from "react";
import { answerConsent } from "@/components/api/session";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/input";
import { ErrorNotice, Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { ConsentAnswer, ConsentRequest } from "@/lib/auth/schemas";

export function ConsentForm({ requestId, request }: { requestId: string; request: ConsentRequest }) {
  const [allowWrite, setAllowWrite] = useState(request.wantsWrite);
  const [answered, setAnswered] = useState(false);
  const answer = useAction(async (choice: ConsentAnswer) => {
    location.assign(await answerConsent(requestId, choice));
    setAnswered(true);
  });

  // A desktop client opens beside this page and leaves it showing.
  if (answered) return <Notice tone="neutral" title="Returning to the client. You can close this page afterwards." />;
  return (
    <>
      <Card className="divide-y">
        <fieldset className="space-y-4 p-5">
          <legend className="sr-only">What it may do</legend>
          <Checkbox label="Read" hint="See and download brands, references, apps and campaigns." checked disabled />
          {request.wantsWrite && (
            <Checkbox
              label="Make changes"
              hint="Create and change them, and use this server's models."
              checked={allowWrite}
              onChange={(event) => setAllowWrite(event.target.checked)}
            />
          )}
        </fieldset>
        <div className="space-y-1.5 p-5 wrap-anywhere">
          <p>
            You will be sent back to <strong className="font-semibold">{request.redirectHost}</strong>
            {request.returnsToThisComputer && ", a program on this computer"}.
          </p>
          <p className="text-xs text-muted-foreground">
            {request.publisherHost ? `Its name is published by ${request.publisherHost}.` : "It chose its own name."} Go
            on only if you began this just now.
          </p>
        </div>
      </Card>
      <ErrorNotice error={answer.error} />
      <div className="grid grid-cols-2 gap-3">
        <Button disabled={answer.pending} onClick={() => answer.run("deny")}>
          Deny
        </Button>
        <Button variant="primary" pending={answer.pending} onClick={() => answer.run(allowWrite ? "write" : "read")}>
          Allow
        </Button>
      </div>
    </>
  );
}
