"use client";

import { Megaphone, Search, SearchX } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { api, type Outputs } from "@/components/api/client";
import { useProject } from "@/components/projects/project-context";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { formatCount } from "@/components/ui/format";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { useAction } from "@/components/ui/use-action";
import { MOST_COUNTED } from "@/lib/campaigns/results";
import { CampaignTable } from "./campaign-table";

const TYPING_PAUSE_MS = 200;

type History = Outputs["campaigns"]["getCampaignHistory"];

export function CampaignHistory({ first }: { first: History }) {
  const { id: project, canEdit } = useProject();
  const [query, setQuery] = useState("");
  const [found, setFound] = useState<History & { query: string }>();
  const [searchError, setSearchError] = useState<unknown>();
  const searchBox = useRef<HTMLInputElement>(null);
  const history = found && (query.trim() || !found.query) ? found : { ...first, query: "" };

  useEffect(() => {
    if (!query.trim()) return;
    const typing = new AbortController();
    const { signal } = typing;
    const timer = setTimeout(() => {
      api.campaigns.getCampaignHistory({ project, query }, { signal }).then(
        (page) => {
          setFound({ ...page, query });
          setSearchError(undefined);
        },
        (error: unknown) => signal.aborted || setSearchError(error),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      typing.abort();
    };
  }, [project, query]);

  const more = useAction(async () => {
    const page = await api.campaigns.getCampaignHistory({ project, query: history.query, cursor: history.nextCursor });
    setFound({ ...page, query: history.query, campaigns: [...history.campaigns, ...page.campaigns] });
  });
  function clearSearch() {
    setQuery("");
    searchBox.current?.focus();
  }

  if (first.total === 0) {
    const description = canEdit
      ? "Write a brief above, or try the example. It becomes checked parameters, copy and an ad for every placement."
      : "Campaigns that this project's editors make will be listed here.";
    return <EmptyState icon={Megaphone} title="No campaigns yet" description={description} />;
  }
  return (
    <Section
      title="History"
      actions={
        <div className="relative">
          <Search className="pointer-events-none absolute top-2.5 left-3 text-muted-foreground" />
          <Input
            ref={searchBox}
            type="search"
            aria-label="Search campaigns"
            placeholder="Search"
            maxLength={200}
            className="w-44 pl-9 sm:w-64"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        </div>
      }
    >
      <ErrorNotice error={searchError ?? more.error} />
      {history.total > 0 ? (
        <CampaignTable campaigns={history.campaigns} />
      ) : (
        <EmptyState
          icon={SearchX}
          title="No campaigns match"
          description="Search looks in names, briefs, platforms, audiences and goals."
        >
          <Button onClick={clearSearch}>Clear search</Button>
        </EmptyState>
      )}
      <div className="flex min-h-8 items-center justify-between">
        <p role="status" className="text-xs text-muted-foreground">
          {history.nextCursor && `${history.campaigns.length} of `}
          {formatCount(history.total, "campaign")}
          {history.total === MOST_COUNTED && " or more"}
        </p>
        {history.nextCursor && (
          <Button size="sm" pending={more.pending} onClick={() => more.run()}>
            Show more
          </Button>
        )}
      </div>
    </Section>
  );
}
