import { CreateToken } from "@/components/settings/create-token";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { LabelledSnippet } from "@/components/ui/snippet";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { serverApi, serverFacts } from "@/lib/surfaces/dashboard/server";
import { CLIENT_GUIDES } from "./clients";
import { ConnectionSign } from "./connection-sign";
import { latestUse } from "./latest-use";

const REMOTE_CLIENTS = new Intl.ListFormat("en-GB").format(
  CLIENT_GUIDES.filter((guide) => guide.needsPublicUrl).map((guide) => guide.name),
);

export async function ConnectPage() {
  const [{ mcpUrl }, latest] = await Promise.all([serverFacts(), latestUse(serverApi)]);
  const isPublic = mcpUrl.startsWith("https:");
  return (
    <Page>
      <PageHeader
        title="Connect an agent"
        description="One URL gives any MCP client your brands, apps and campaigns."
        actions={<CreateToken mcpUrl={mcpUrl} />}
      />
      <Card className="divide-y">
        <div className="p-5">
          <LabelledSnippet
            title="MCP URL"
            text={mcpUrl}
            label="MCP URL"
            hint={
              <>
                Add <code>?toolsets=factory,campaigns</code> or <code>?readonly=true</code> to offer fewer tools.{" "}
                {REMOTE_CLIENTS} need a public HTTPS address; the others can use localhost.
              </>
            }
          />
        </div>
        <ConnectionSign initial={latest} />
      </Card>
      <Section title="Set up your client">
        <Tabs defaultValue="0">
          <TabList aria-label="Client">
            {CLIENT_GUIDES.map(({ name }, index) => (
              <Tab key={name} value={String(index)}>
                {name}
              </Tab>
            ))}
          </TabList>
          {CLIENT_GUIDES.map(({ name, place, snippet, next, needsPublicUrl }, index) => (
            <TabPanel key={name} value={String(index)} className="space-y-4">
              {needsPublicUrl && !isPublic && (
                <Notice
                  tone="warning"
                  title={`${name} connects from its own servers, so it cannot reach this address.`}
                  suggestions={[
                    "Host Launchloom at a public HTTPS address, with LAUNCHLOOM_URL and Google sign-in set.",
                  ]}
                />
              )}
              <LabelledSnippet title={place} text={snippet(mcpUrl)} label={`set-up for ${name}`} hint={next} />
            </TabPanel>
          ))}
        </Tabs>
      </Section>
    </Page>
  );
}
