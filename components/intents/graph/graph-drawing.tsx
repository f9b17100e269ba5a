"use client";

import { useEffect, useId, useMemo, useRef } from "react";
import { cn } from "@/components/ui/cn";
import type { Graph } from "@/lib/intents/schemas";
import { useLibrary } from "../library-context";
import { STATUSES } from "../statuses";
import { NODE, placeGraph } from "./place-graph";

const OTHERS = {
  code: { label: "Dart code", color: "text-muted-foreground" },
  missing: { label: "Not in the library", color: "text-warning" },
};
const STROKES = { plain: "text-muted-foreground", cycle: "text-danger" };

function GraphNode({ node, needs }: { node: ReturnType<typeof placeGraph>["nodes"][number]; needs: string[] }) {
  const { selected, select } = useLibrary();
  const { label, color } = node.kind === "intent" ? STATUSES[node.status ?? "invalid"] : OTHERS[node.kind];
  const classes = "flex size-full flex-col justify-center rounded-md border border-input bg-card px-3 text-left";
  const content = (
    <>
      <span className="w-full truncate font-medium">{node.name}</span>
      <span className={cn("text-xs", color)}>{label}</span>
      {needs.length > 0 && <span className="sr-only">Depends on {needs.join(", ")}</span>}
    </>
  );
  return (
    <li title={node.name} className="absolute" style={{ ...NODE, left: node.left, top: node.top }}>
      {node.kind === "intent" ? (
        <button
          type="button"
          aria-current={node.id === selected}
          onClick={() => select(node.id)}
          className={cn(
            classes,
            "shadow-xs hover:bg-muted aria-[current=true]:border-accent aria-[current=true]:bg-accent-soft",
          )}
        >
          {content}
        </button>
      ) : (
        <div className={cn(classes, "border-dashed")}>{content}</div>
      )}
    </li>
  );
}

export default function GraphDrawing({ graph }: { graph: Graph }) {
  const id = useId();
  const { size, nodes, edges } = useMemo(() => placeGraph(graph), [graph]);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const node = frame.current?.querySelector("[aria-current=true]")?.parentElement;
    if (!frame.current || !node) return;
    const { clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(
      node.offsetLeft + (NODE.width - clientWidth) / 2,
      node.offsetTop + (NODE.height - clientHeight) / 2,
    );
  }, []);
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const needsOf = (from: string) =>
    graph.edges
      .filter((edge) => edge.from === from)
      .map(({ to, inCycle }) => `${names.get(to)}${inCycle ? " (a cycle)" : ""}`);
  return (
    <div ref={frame} className="max-h-[70dvh] overflow-auto rounded-lg border bg-sidebar">
      <div className="relative mx-auto" style={size}>
        <svg aria-hidden {...size} fill="none">
          {Object.entries(STROKES).map(([kind, color]) => (
            <marker key={kind} id={id + kind} markerWidth="8" markerHeight="8" refX="7" refY="4" orient="auto">
              <path d="M1 1 7 4 1 7z" fill="currentColor" className={color} />
            </marker>
          ))}
          {edges.map(({ curve, inCycle }, index) => (
            <path
              key={index}
              d={curve}
              stroke="currentColor"
              strokeDasharray={inCycle ? "4 3" : undefined}
              markerEnd={`url(#${id}${inCycle ? "cycle" : "plain"})`}
              className={STROKES[inCycle ? "cycle" : "plain"]}
            />
          ))}
        </svg>
        <ul aria-label="Dependency graph" className="absolute inset-0">
          {nodes.map((node) => (
            <GraphNode key={node.id} node={node} needs={needsOf(node.id)} />
          ))}
        </ul>
      </div>
    </div>
  );
}
