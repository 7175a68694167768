import { IndexKind, MethodId } from "../kernel/names.js";

/** The name of a search algorithm. */
export type Algorithm =
  | "auto"
  | "jps"
  | "astar"
  | "dijkstra"
  | "landmarks"
  | "jps+"
  | "subgoal"
  | "n-level-subgoal"
  | "contraction"
  | "hub-labels"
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
  /**
   * A `"uniform"` grid has square cells of equal cost, with no blocked moves, links or wrapping. `"standard"` adds
   * the default diagonals.
   */
  readonly needs: "nothing" | "uniform" | "standard";
  /** Whether it finds a cheapest grid path, given a safe heuristic and a weight of 1. */
  readonly optimal: boolean;
  /** The finder options that only some algorithms take, and this one does. */
  readonly takes: readonly ("bounds" | "beamWidth" | "clusterSize")[];
  /** The options of a grid, a finder or a query that it does not combine with, besides what `needs` rules out. */
  readonly refuses: readonly ("layout" | "diagonalCost" | "fewestTurns" | "turnCost" | "penalties")[];
  /** Whether it builds an index before its first query. */
  readonly prepares: boolean;
  /** @internal How it searches with no index. */
  readonly method: MethodId;
  /** @internal The index that it prepares, and the one that it does with `bounds`. */
  readonly kind?: IndexKind;
  /** @internal */
  readonly boundedKind?: IndexKind;
  /** @internal A further kind that goes by its name: what it or `"auto"` prepares on some grids. */
  readonly otherKind?: IndexKind;
}

function online(title: string, method: MethodId, traits: Partial<AlgorithmInfo> = {}): AlgorithmInfo {
  return { title, needs: "nothing", optimal: true, takes: [], refuses: [], prepares: false, method, ...traits };
}

function indexed(title: string, kind: IndexKind, traits: Partial<AlgorithmInfo> = {}): AlgorithmInfo {
  return online(title, MethodId.Auto, { needs: "standard", refuses: ["turnCost"], prepares: true, kind, ...traits });
}

/** Every algorithm, by the name that the `algorithm` option takes. */
export const algorithms: Readonly<Record<Algorithm, AlgorithmInfo>> = {
  auto: online("The fastest that fits", MethodId.Auto, { kind: IndexKind.Automatic }),
  jps: online("Jump point search", MethodId.Jps, { refuses: ["layout", "turnCost"] }),
  astar: online("A*", MethodId.AStar, { takes: ["bounds"], boundedKind: IndexKind.BoundedSteps }),
  dijkstra: online("Dijkstra", MethodId.Dijkstra),
  landmarks: indexed("Landmarks", IndexKind.Landmarks, { needs: "nothing" }),
  "jps+": indexed("JPS+", IndexKind.Jumps, {
    takes: ["bounds"],
    boundedKind: IndexKind.BoundedJumps,
    otherKind: IndexKind.KnownJumps,
  }),
  subgoal: indexed("Subgoal graph", IndexKind.Subgoal),
  "n-level-subgoal": indexed("N-level subgoal graph", IndexKind.NLevelSubgoal),
  contraction: indexed("Contraction hierarchy", IndexKind.Contraction, {
    needs: "nothing",
    otherKind: IndexKind.CellContraction,
  }),
  "hub-labels": indexed("Hub labels", IndexKind.HubLabels),
  "first-move": indexed("First-move table", IndexKind.FirstMove),
  bfs: online("Breadth-first", MethodId.BreadthFirst, { optimal: false, refuses: ["fewestTurns", "turnCost"] }),
  "best-first": online("Greedy best-first", MethodId.BestFirst, { optimal: false }),
  beam: online("Beam search", MethodId.Beam, { optimal: false, takes: ["beamWidth"] }),
  bidirectional: online("Bidirectional A*", MethodId.Bidirectional, { refuses: ["turnCost"] }),
  ida: online("IDA*", MethodId.Ida),
  fringe: online("Fringe search", MethodId.Fringe),
  theta: online("Theta*", MethodId.Theta, {
    needs: "uniform",
    optimal: false,
    refuses: ["diagonalCost", "fewestTurns", "turnCost", "penalties"],
  }),
  hpa: indexed("HPA*", IndexKind.Clusters, { needs: "nothing", optimal: false, takes: ["clusterSize"] }),
};

export const ALGORITHM_NAMES = Object.keys(algorithms) as Algorithm[];

/** @internal The name to report for each online method, and for each kind of index. */
export const METHOD_NAMES: Algorithm[] = [];
/** @internal */
export const KIND_NAMES: Algorithm[] = [];
for (const name of ALGORITHM_NAMES) {
  const { method, kind, boundedKind, otherKind } = algorithms[name];
  METHOD_NAMES[method] ??= name;
  for (const each of [kind, boundedKind, otherKind]) if (each !== undefined) KIND_NAMES[each] = name;
}
