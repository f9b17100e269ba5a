"use client";

import { CloudAlert, RotateCw } from "lucide-react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { Standalone } from "./standalone";

interface ProblemProps {
  error: Error & { digest?: string };
  retry: () => void;
}

const TITLE = "This page could not load";

// In production Next.js keeps a server error's message from the browser, and logs it under its digest.
function advice({ digest }: ProblemProps["error"]): string {
  const reference = digest ? ` If it happens again, look for ${digest} in the server's log.` : "";
  return `The server or its database may be restarting.${reference}`;
}

function RetryButton({ retry }: Pick<ProblemProps, "retry">) {
  return (
    <Button variant="primary" onClick={() => retry()}>
      <RotateCw />
      Try again
    </Button>
  );
}

export function DashboardProblem({ error, retry }: ProblemProps) {
  return (
    <Page>
      <PageHeader title="Something went wrong" />
      <EmptyState icon={CloudAlert} title={TITLE} description={advice(error)}>
        <RetryButton retry={retry} />
      </EmptyState>
    </Page>
  );
}

export function StandaloneProblem({ error, retry }: ProblemProps) {
  return (
    <Standalone title={TITLE} description={advice(error)}>
      {/* A project's title comes from the database, so it fails with the page. */}
      <title>{TITLE}</title>
      <RetryButton retry={retry} />
    </Standalone>
  );
}
