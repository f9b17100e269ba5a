import { graphlib, layout } from "@dagrejs/dagre";
import type { Graph } from "@/lib/intents/schemas";

export const NODE = { width: 184, height: 48 };

type Point = { x: number; y: number };

/** A curve that leaves and enters level, through the points that keep it clear of other nodes. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const from = points[index - 1];
      const middle = from && (from.x + x) / 2;
      return from ? `C ${middle} ${from.y} ${middle} ${y} ${x} ${y}` : `M ${x} ${y}`;
    })
    .join(" ");
}

/** Places each intent to the left of what it depends on. */
export function placeGraph({ nodes, edges }: Pick<Graph, "nodes" | "edges">) {
  // The layout keeps nodes in plain objects, so they go by number and not by a name that a user chose.
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const keyOf = (id: string) => keys.get(id) ?? "";
  const graph = new graphlib.Graph().setGraph({ rankdir: "LR", nodesep: 14, ranksep: 56, marginx: 16, marginy: 16 });
  for (const { id } of nodes) graph.setNode(keyOf(id), { ...NODE });
  const drawn = edges.filter(({ from, to }) => from !== to && keys.has(from) && keys.has(to));
  for (const { from, to } of drawn) graph.setEdge(keyOf(from), keyOf(to), {});
  layout(graph);

  const centreOf = (id: string): Point => graph.node(keyOf(id));
  const { width = 0, height = 0 } = graph.graph();
  return {
    size: { width, height },
    nodes: nodes.map((node) => ({
      ...node,
      left: centreOf(node.id).x - NODE.width / 2,
      top: centreOf(node.id).y - NODE.height / 2,
    })),
    edges: drawn.map((edge) => {
      const [from, to] = [centreOf(edge.from), centreOf(edge.to)];
      const side = (Math.sign(to.x - from.x) * NODE.width) / 2;
      const between: Point[] = graph.edge(keyOf(edge.from), keyOf(edge.to)).points.slice(1, -1);
      const ends = [
        { x: from.x + side, y: from.y },
        { x: to.x - side, y: to.y },
      ] as const;
      return {
        ...edge,
        curve: curveThrough([ends[0], ...(between.length > 1 || edge.inCycle ? between : []), ends[1]]),
      };
    }),
  };
}
