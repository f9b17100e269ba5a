import { CircleAlert, SearchX } from "lucide-react";
import { useRouteError } from "react-router";
import { Page } from "../components/layout";
import { Button, ButtonLink, Card } from "../components/ui";
import { EmptyState } from "../components/ui/states";

export function NotFound() {
  return (
    <Page title="Page not found">
      <Card>
        <EmptyState icon={SearchX} title="There is no page at this address">
          <ButtonLink to="/" label="Go to the overview" />
        </EmptyState>
      </Card>
    </Page>
  );
}

/** Shown when a page throws, or when its script cannot be loaded, as after a new release. */
export function Crashed() {
  const error = useRouteError();
  return (
    <Page title="Something went wrong">
      <Card role="alert">
        <EmptyState
          icon={CircleAlert}
          title="This page cannot be shown"
          description={error instanceof Error ? error.message : undefined}
        >
          <Button onClick={() => location.reload()}>Reload</Button>
        </EmptyState>
      </Card>
    </Page>
  );
}
