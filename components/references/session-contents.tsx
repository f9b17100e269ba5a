import { Section } from "@/components/ui/page";
import { Tab, TabList, TabPanel, Tabs } from "@/components/ui/tabs";
import { PICK_PREFIX } from "@/lib/references/core";
import type { Reference } from "@/lib/references/schemas";
import { EntryList, type Entry } from "./entry-list";
import { FindingList } from "./finding-list";

const isPick = ({ id }: Entry) => id.startsWith(PICK_PREFIX);

export function SessionContents({ reference: { id, findings, colors, elements } }: { reference: Reference }) {
  const entries: Entry[] = [
    ...colors.map((entry) => ({ ...entry, kind: "color" as const })),
    ...elements.map((entry) => ({ ...entry, kind: "element" as const })),
  ];
  const picks = entries.filter(isPick);
  const lists = Object.entries(
    Object.groupBy(
      entries.filter((entry) => !isPick(entry)),
      ({ kind }) => (kind === "color" ? "Colours" : "Elements"),
    ),
  );
  return (
    <div className="flex min-w-0 flex-col gap-6">
      {picks.length > 0 && (
        <Section title="Picks" className="[&>:first-child]:min-h-9">
          <EntryList referenceId={id} entries={picks} />
        </Section>
      )}
      <Tabs defaultValue={findings.length > 0 ? "evidence" : (lists[0]?.[0] ?? "evidence")} className="gap-2">
        <TabList aria-label="What the session holds">
          <Tab value="evidence">Brand evidence</Tab>
          {lists.map(([name, list]) => (
            <Tab key={name} value={name}>
              {name} <span className="text-xs font-normal tabular-nums">{list.length}</span>
            </Tab>
          ))}
        </TabList>
        <TabPanel value="evidence">
          {findings.length > 0 ? (
            <FindingList findings={findings} />
          ) : (
            <p className="py-4 text-muted-foreground">This session names no colour or font that a brand could use.</p>
          )}
        </TabPanel>
        {lists.map(([name, list]) => (
          <TabPanel key={name} value={name}>
            <EntryList referenceId={id} entries={list} />
          </TabPanel>
        ))}
      </Tabs>
    </div>
  );
}
