export interface BadPath<Node> {
  readonly path: readonly Node[];
  /** The last node leads back to the first. Otherwise the path is too long. */
  readonly isCircle: boolean;
}

/** The first circle in a graph, or the first path of more than `longest` nodes. */
export function findCircle<Node>(next: ReadonlyMap<Node, Iterable<Node>>, longest: number): BadPath<Node> | undefined {
  const heights = new Map<Node, number>();
  const path: Node[] = [];

  function visit(node: Node): BadPath<Node> | undefined {
    if (path.includes(node)) return { path: path.slice(path.indexOf(node)), isCircle: true };
    if (path.length + (heights.get(node) ?? 1) > longest) return { path: [...path, node], isCircle: false };
    if (heights.has(node)) return undefined;
    path.push(node);
    let height = 1;
    for (const after of next.get(node) ?? []) {
      const found = visit(after);
      if (found) return found;
      height = Math.max(height, heights.get(after)! + 1);
    }
    path.pop();
    heights.set(node, height);
    return undefined;
  }

  for (const node of next.keys()) {
    const found = visit(node);
    if (found) return found;
  }
  return undefined;
}
