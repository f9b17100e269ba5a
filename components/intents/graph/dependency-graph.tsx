"use client";

import { Network } from "lucide-react";
import dynamic from "next/dynamic";
import { api } from "@/components/api/client";
import { EmptyState } from "@/components/ui/empty-state";
import { ErrorNotice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import { useLive } from "../library-context";

const LIMITS = { library: 150, intent: 40 };

const placeholder = <Skeleton className="h-64 rounded-lg" />;
const GraphDrawing = dynamic(() => import("./graph-drawing"), { ssr: false, loading: () => placeholder });

/** The whole library's, or the part nearest to the intent at `path`. */
export function DependencyGraph({ path }: { path?: string }) {
  const limit = LIMITS[path ? "intent" : "library"];
  const { value: graph, error } = useLive(path ?? "", async (project) => {
    const { nodes, ...rest } = await api.intents.graph({ project, path, limit });
    const linked = new Set(rest.edges.flatMap(({ from, to }) => [from, to]));
    return { ...rest, nodes: nodes.filter(({ id }) => linked.has(id)), isCut: nodes.length >= limit };
  });
  if (error) return <ErrorNotice error={error} />;
  if (!graph) return placeholder;
  if (graph.edges.length === 0) {
    const description = "An arrow appears when an intent lists another under dependencies.";
    return <EmptyState icon={Network} title="No dependencies" description={description} />;
  }
  return (
    <div className="space-y-2">
      <GraphDrawing graph={graph} />
      <p className="text-xs text-muted-foreground">
        An arrow leads to what an intent depends on.
        {graph.edges.some(({ inCycle }) => inCycle) && " Dashed red arrows form a cycle."}
        {graph.isCut && (path ? ` These are the nearest ${limit}.` : " This is a part: open an intent to see its own.")}
      </p>
    </div>
  );
}
