import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { cn } from "@/components/ui/cn";
import { Input } from "@/components/ui/input";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { ToolInfo } from "@/lib/chat/core";
import { useAttempt } from "../use-attempt";
import { listTools } from "./mcp";
import { ToolForm } from "./tool-form";

function ToolEntry({ tool, onRun }: { tool: ToolInfo; onRun: () => void }) {
  const [isOpen, setOpen] = useState(false);
  const signature = tool.parameters.map(({ name, type, required }) => `${name}${required ? "" : "?"}: ${type}`);
  return (
    <li className={cn("rounded-lg border border-transparent", isOpen && "border-border bg-card")}>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex w-full gap-1.5 rounded-lg p-2 text-left outline-offset-0 hover:bg-selected/60"
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight className={cn("mt-0.5 text-muted-foreground transition-transform", isOpen && "rotate-90")} />
        <span className="min-w-0 flex-1 space-y-0.5">
          <span className="flex items-center justify-between gap-2">
            <span className="truncate font-medium">{tool.name}</span>
            {tool.destructive && <Badge tone="warning">Asks first</Badge>}
          </span>
          <span className="block text-xs text-muted-foreground">{isOpen ? tool.description : tool.title}</span>
          {!isOpen && <code className="line-clamp-2 text-xs text-muted-foreground">{signature.join(", ")}</code>}
        </span>
      </button>
      {isOpen && (
        <div className="p-3">
          <ToolForm tool={tool} onRun={onRun} />
        </div>
      )}
    </li>
  );
}

export function ToolsPanel({ onRun }: { onRun: () => void }) {
  const { value: tools, error, retry } = useAttempt(listTools);
  const [query, setQuery] = useState("");
  const found = tools?.filter(({ name, title, toolset }) =>
    `${name} ${title} ${toolset}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <>
      <div className="p-3">
        <Input
          type="search"
          aria-label="Find a tool"
          placeholder="Find a tool"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      </div>
      <div className="relative flex-1 space-y-4 overflow-y-auto px-3 pb-3">
        <ErrorNotice
          error={error}
          action={
            <Button size="sm" onClick={retry}>
              Try again
            </Button>
          }
        />
        {!tools && !error && <Skeleton className="h-48" />}
        {found?.length === 0 && <p className="px-2 text-muted-foreground">No tool matches.</p>}
        {[...Map.groupBy(found ?? [], ({ toolset }) => toolset)].map(([toolset, members]) => (
          <section key={toolset}>
            <h3 className="px-2 pb-1 text-xs font-medium text-muted-foreground capitalize">{toolset}</h3>
            <ul className="space-y-0.5">
              {members.map((tool) => (
                <ToolEntry key={tool.name} tool={tool} onRun={onRun} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
