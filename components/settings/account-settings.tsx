import { ActionRow } from "@/components/ui/action-row";
import { Card } from "@/components/ui/card";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { Progress } from "@/components/ui/progress";
import { formatBytes } from "@/lib/platform/text";
import { KEPT_DAYS } from "@/lib/projects/schemas";
import { serverApi } from "@/lib/surfaces/dashboard/server";
import { DeleteAccount } from "./delete-account";
import { RestoreProject } from "./restore-project";

const formatDollars = (usd: number) => usd.toLocaleString("en", { style: "currency", currency: "USD" });

interface AllowanceProps {
  label: string;
  used: number;
  cap?: number;
  format(amount: number): string;
}

function Allowance({ label, used, cap, format }: AllowanceProps) {
  return (
    <div className="space-y-1">
      <p className="text-muted-foreground">{label}</p>
      <p className="tabular-nums">
        <span className="text-xl font-semibold tracking-tight">{format(used)}</span>
        {cap !== undefined && <span className="ml-1.5 text-muted-foreground">of {format(cap)}</span>}
      </p>
      {cap !== undefined && <Progress label={label} value={used >= cap ? 1 : used / cap} className="mt-2" />}
    </div>
  );
}

export async function AccountSettings() {
  const [{ name, email }, usage, { projects }] = await Promise.all([
    serverApi.account.get(),
    serverApi.account.usage(),
    serverApi.projects.listDeleted(),
  ]);
  return (
    <Page>
      <PageHeader title="Account" description={`Signed in as ${email ?? name}.`} />
      <Section title="Usage">
        <Card className="grid grid-cols-1 gap-x-8 gap-y-5 p-5 sm:grid-cols-2">
          <Allowance label="Files that you have stored" {...usage.storageBytes} format={formatBytes} />
          <Allowance label="Model spending this month" {...usage.modelUsd} format={formatDollars} />
        </Card>
      </Section>
      {projects.length > 0 && (
        <Section
          title="Deleted projects"
          description={`Each can be restored, with its members, for ${KEPT_DAYS} days.`}
        >
          <Card>
            {projects.map((project) => (
              <RestoreProject key={project.id} project={project} />
            ))}
          </Card>
        </Section>
      )}
      <Section title="Leaving">
        <Card>
          <ActionRow
            title="Delete your account"
            description="The projects that you own go with it. What you made in other people's projects stays."
          >
            <DeleteAccount />
          </ActionRow>
        </Card>
      </Section>
    </Page>
  );
}
