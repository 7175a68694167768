import { Beam } from "./beam.js";
import { bestFirst } from "./best-first.js";
import { Fringe } from "./fringe.js";
import { Heap } from "./heap.js";
import { iterativeDeepening } from "./iterative-deepening.js";
import type { Priority } from "./node.js";
import type { Run, SearchResult } from "./run.js";

/** The name of a search. */
export type GraphAlgorithm = "astar" | "bfs" | "dijkstra" | "best-first" | "beam" | "ida" | "fringe";

/** A part of the options that only some algorithms use. */
export type Feature = "heuristic" | "weight" | "beamWidth";

interface Algorithm {
  uses: readonly Feature[];
  /** `f` is g + weight × h. */
  solve<State>(run: Run<State>, f: Priority, beamWidth: number): SearchResult<State>;
}

/** Every algorithm: what it uses, and how it sets up its loop. */
export const ALGORITHMS: Readonly<Record<GraphAlgorithm, Algorithm>> = {
  astar: { uses: ["heuristic", "weight"], solve: (run, f) => bestFirst(run, new Heap(f), "all") },
  bfs: { uses: [], solve: (run) => bestFirst(run, new Heap((node) => node.depth), "none") },
  dijkstra: { uses: [], solve: (run) => bestFirst(run, new Heap((node) => node.g), "open") },
  "best-first": { uses: ["heuristic"], solve: (run) => bestFirst(run, new Heap((node) => node.h), "open") },
  beam: {
    uses: ["heuristic", "weight", "beamWidth"],
    // Reopening could drop, and so forget, a state that was expanded; the search might then never end.
    solve: (run, f, beamWidth) => bestFirst(run, new Beam(f, beamWidth), "open"),
  },
  ida: { uses: ["heuristic", "weight"], solve: iterativeDeepening },
  fringe: { uses: ["heuristic", "weight"], solve: (run, f) => bestFirst(run, new Fringe(f), "all") },
};
