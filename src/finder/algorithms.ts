import { IndexKind } from "../../assembly/prepared/kinds.js";
import { Method } from "../../assembly/query/engine.js";

/** The name of a search algorithm. */
export type Algorithm =
  | "auto"
  | "jps"
  | "astar"
  | "dijkstra"
  | "jps+"
  | "subgoal"
  | "n-level-subgoal"
  | "contraction"
  | "first-move"
  | "bfs"
  | "best-first"
  | "beam"
  | "bidirectional"
  | "ida"
  | "fringe"
  | "theta"
  | "hpa";

/** What an algorithm needs and what it promises. */
export interface AlgorithmInfo {
  /** Its name in the literature. */
  readonly title: string;
  /** A `"uniform"` grid has equal costs and no blocked moves; `"standard"` adds the default diagonals. */
  readonly needs: "nothing" | "uniform" | "standard";
  /** Whether it finds a cheapest grid path, given a safe heuristic and a weight of 1. */
  readonly optimal: boolean;
  /** The finder options that only some algorithms take, and this one does. */
  readonly takes: readonly ("bounds" | "beamWidth" | "clusterSize")[];
  /** Whether it builds an index before its first query. */
  readonly prepares: boolean;
  /** @internal How it searches with no index. */
  readonly method: Method;
  /** @internal Its index, without bounds. */
  readonly kind: IndexKind | undefined;
}

function row(
  title: string,
  needs: AlgorithmInfo["needs"],
  optimal: boolean,
  method: Method,
  kind?: IndexKind,
  ...takes: AlgorithmInfo["takes"]
): AlgorithmInfo {
  return { title, needs, optimal, method, kind, takes, prepares: kind !== undefined && kind !== IndexKind.Automatic };
}

/** Every algorithm, by the name that the `algorithm` option takes. */
export const algorithms: Readonly<Record<Algorithm, AlgorithmInfo>> = {
  auto: row("The fastest that fits", "nothing", true, Method.Jps, IndexKind.Automatic),
  jps: row("Jump point search", "uniform", true, Method.Jps),
  astar: row("A*", "nothing", true, Method.AStar, undefined, "bounds"),
  dijkstra: row("Dijkstra", "nothing", true, Method.Dijkstra),
  "jps+": row("JPS+", "standard", true, Method.Jps, IndexKind.Jumps, "bounds"),
  subgoal: row("Subgoal graph", "standard", true, Method.Jps, IndexKind.Subgoal),
  "n-level-subgoal": row("N-level subgoal graph", "standard", true, Method.Jps, IndexKind.NLevelSubgoal),
  contraction: row("Contraction hierarchy", "standard", true, Method.Jps, IndexKind.Contraction),
  "first-move": row("First-move table", "standard", true, Method.Jps, IndexKind.FirstMove),
  bfs: row("Breadth-first", "nothing", false, Method.BreadthFirst),
  "best-first": row("Greedy best-first", "nothing", false, Method.BestFirst),
  beam: row("Beam search", "nothing", false, Method.Beam, undefined, "beamWidth"),
  bidirectional: row("Bidirectional A*", "nothing", true, Method.Bidirectional),
  ida: row("IDA*", "nothing", true, Method.Ida),
  fringe: row("Fringe search", "nothing", true, Method.Fringe),
  theta: row("Theta*", "uniform", false, Method.Theta),
  hpa: row("HPA*", "nothing", false, Method.Jps, IndexKind.Clusters, "clusterSize"),
};

export const ALGORITHM_NAMES = Object.keys(algorithms) as Algorithm[];

/** The online algorithm of each kernel method. A search for fewest turns has none of its own: it is A*. */
const METHOD_NAMES: Algorithm[] = [];
for (const name of ALGORITHM_NAMES.slice(1)) METHOD_NAMES[algorithms[name].method] ??= name;

/** @internal The name to report for the method that really ran. */
export function nameOfMethod(method: Method): Algorithm {
  return METHOD_NAMES[method] ?? "astar";
}
