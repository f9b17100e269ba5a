import { SearchX } from "lucide-react";
import Link from "next/link";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { Standalone } from "./standalone";

const TITLE = "Page not found";
const ADVICE = "The address may be mistyped, or lead to a project that you are not a member of.";

function HomeButton() {
  return (
    <Button variant="primary" asChild>
      <Link href="/">Go to your project</Link>
    </Button>
  );
}

export function DashboardMissing() {
  return (
    <Page>
      <PageHeader title={TITLE} />
      <EmptyState icon={SearchX} title="There is nothing at this address" description={ADVICE}>
        <HomeButton />
      </EmptyState>
    </Page>
  );
}

export function StandaloneMissing() {
  return (
    <Standalone title={TITLE} description={ADVICE}>
      <HomeButton />
    </Standalone>
  );
}
