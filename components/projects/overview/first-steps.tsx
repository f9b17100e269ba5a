import { Check } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { ExampleAppButton } from "@/components/factory/example-app-button";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/page";
import { ExampleBrandButton, ExampleCampaignButton } from "./example-buttons";

export function FirstSteps({ projectId, hasBrand }: { projectId: string; hasBrand: boolean }) {
  const href = `/p/${projectId}`;
  return (
    <Section
      title="Get started"
      description="Bring your own, or try Fernway: an invented plant care service with a brand, an API and a brief."
    >
      <ol className="grid grid-cols-1 rounded-lg border bg-card max-md:divide-y md:grid-cols-3 md:divide-x">
        <Step
          mark={hasBrand ? <Check className="size-3.5 text-success" /> : 1}
          title={hasBrand ? "The brand is set" : "Set the brand"}
          text="Colours, fonts and logo, read from your site or a token file. Everything you make wears them."
          example={
            hasBrand ? (
              <Button asChild>
                <Link href={`${href}/brand`}>Review the brand</Link>
              </Button>
            ) : (
              <ExampleBrandButton variant="primary" />
            )
          }
          own={{ href: `${href}/references`, label: "Capture your site" }}
        />
        <Step
          mark={2}
          title="Generate an app"
          text="An OpenAPI document becomes a React app that lists, shows, creates, edits and deletes."
          example={<ExampleAppButton variant={hasBrand ? "primary" : "secondary"} />}
          own={{ href: `${href}/apps`, label: "Use your own API" }}
        />
        <Step
          mark={3}
          title="Make ads"
          text="A one-line brief becomes checked copy, and an image for every placement."
          example={<ExampleCampaignButton />}
          own={{ href: `${href}/campaigns`, label: "Write your brief" }}
        />
      </ol>
    </Section>
  );
}

interface StepProps {
  mark: ReactNode;
  title: string;
  text: string;
  example: ReactNode;
  own: { href: string; label: string };
}

function Step({ mark, title, text, example, own }: StepProps) {
  return (
    <li className="flex flex-col p-5">
      <h3 className="flex items-center gap-2.5 font-medium">
        <span aria-hidden className="grid size-6 place-items-center rounded-full bg-muted text-xs">
          {mark}
        </span>
        {title}
      </h3>
      <p className="mt-2 mb-5 text-muted-foreground">{text}</p>
      <div className="mt-auto flex flex-col gap-1.5">
        {example}
        <Button variant="ghost" asChild>
          <Link href={own.href}>{own.label}</Link>
        </Button>
      </div>
    </li>
  );
}
