/**
 * Numbers the nodes so that two share a number if each can reach the other (Kosaraju's algorithm).
 * It keeps its own stack, as a chain of ten thousand intents would overflow the call stack.
 */
export function componentsOf(edges: ReadonlyMap<string, string[]>): Map<string, number> {
  const finished: string[] = [];
  const seen = new Set<string>();
  const incoming = new Map<string, string[]>();
  for (const root of edges.keys()) {
    const stack = seen.has(root) ? [] : [{ node: root, next: 0 }];
    seen.add(root);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const target = edges.get(top.node)?.[top.next++];
      if (target === undefined) {
        finished.push(top.node);
        stack.pop();
        continue;
      }
      if (!incoming.get(target)?.push(top.node)) incoming.set(target, [top.node]);
      if (!seen.has(target)) stack.push({ node: target, next: 0 });
      seen.add(target);
    }
  }

  const components = new Map<string, number>();
  for (const [number, root] of finished.toReversed().entries()) {
    const waiting = [root];
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      if (components.has(node)) continue;
      components.set(node, number);
      for (const source of incoming.get(node) ?? []) waiting.push(source);
    }
  }
  return components;
}

/** The shortest way from a node back to itself, without the return. Empty if there is none. */
export function cycleThrough(start: string, targetsOf: (node: string) => string[]): string[] {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const node of cameFrom.keys()) {
    for (const target of targetsOf(node)) {
      if (!cameFrom.has(target)) cameFrom.set(target, node);
      if (target !== start) continue;
      const cycle: string[] = [];
      for (let at: string | undefined = node; at !== undefined; at = cameFrom.get(at)) cycle.push(at);
      return cycle.toReversed();
    }
  }
  return [];
}
