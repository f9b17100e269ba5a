import { KeyRound } from "lucide-react";
import { serverApi, serverFacts } from "@/lib/surfaces/dashboard/server";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader, Section } from "@/components/ui/page";
import { LabelledSnippet } from "@/components/ui/snippet";
import { ClientTable } from "./client-table";
import { CreateToken } from "./create-token";
import { TokenTable } from "./token-table";

export async function TokenSettings() {
  const { tokens } = await serverApi.account.listTokens();
  const { connections } = await serverApi.account.listConnections();
  const { baseUrl, mcpUrl } = await serverFacts();
  return (
    <Page>
      <PageHeader
        title="Access tokens"
        description="A token lets an agent or a script work as you, in all of your projects."
        actions={<CreateToken mcpUrl={mcpUrl} />}
      />
      {tokens.length > 0 ? (
        <TokenTable tokens={tokens} />
      ) : (
        <EmptyState
          icon={KeyRound}
          title="No tokens yet"
          description="Create one for each agent or machine, so that you can revoke it alone."
        />
      )}
      {connections.length > 0 && (
        <Section title="Connected clients" description="Agents that you let in by signing in, with no token to copy.">
          <ClientTable connections={connections} />
        </Section>
      )}
      <Section title="Using a token">
        <Card className="grid grid-cols-1 gap-x-8 gap-y-5 p-5 md:grid-cols-2">
          <LabelledSnippet
            title="MCP URL"
            text={mcpUrl}
            label="MCP URL"
            hint={
              <>
                Send the token as <code>Authorization: Bearer TOKEN</code>.
              </>
            }
          />
          <LabelledSnippet
            title="REST API document"
            text={`${baseUrl}/api/v1/openapi.json`}
            label="REST API document's address"
            hint={
              <>
                The command line reads the token from <code>LAUNCHLOOM_TOKEN</code>.
              </>
            }
          />
        </Card>
      </Section>
    </Page>
  );
}
