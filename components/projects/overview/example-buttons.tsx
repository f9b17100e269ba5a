"use client";

import { api } from "@/components/api/client";
import { startCampaign } from "@/components/campaigns/dashboard/start-campaign";
import { ExampleButton, type ExampleButtonProps } from "../example-button";
import { fetchExample } from "../examples";

type Props = Pick<ExampleButtonProps, "variant">;

async function importExampleTokens(project: string): Promise<undefined> {
  await api.brand.importTokens({
    project,
    files: [{ name: "tokens.json", content: await fetchExample("tokens.json") }],
  });
}

async function readExampleBrief(project: string): Promise<string> {
  return `/campaigns/${await startCampaign(project, await fetchExample("brief.txt"))}`;
}

export function ExampleBrandButton(props: Props) {
  return (
    <ExampleButton start={importExampleTokens} {...props}>
      Use the example tokens
    </ExampleButton>
  );
}

export function ExampleCampaignButton(props: Props) {
  return (
    <ExampleButton start={readExampleBrief} {...props}>
      Use the example brief
    </ExampleButton>
  );
}
