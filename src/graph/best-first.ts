// Best-first search: A* (Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost
// Paths", 1968) and its relatives. It expands the waiting node that the frontier ranks first, and remembers the
// cheapest way to each state. It assumes that no step costs less than 0; a path is the cheapest only if the ranking is
// g + h and h never overestimates.
import { isBelow, type SearchNode } from "./node.js";
import { checkStep, type Key } from "./problem.js";
import type { Run, SearchResult } from "./run.js";

/** The nodes that wait to be expanded. The order that they leave in is what tells the algorithms apart. */
export interface Frontier<State> {
  push(node: SearchNode<State>): void;
  /** Takes out the node to expand next, if any is left. */
  pop(): SearchNode<State> | undefined;
  /** Takes out a node that a cheaper one replaces. */
  remove(node: SearchNode<State>): void;
  /** Takes out a node that there is no room for, if there is one. */
  overflow?(): SearchNode<State> | undefined;
}

/**
 * Which states take a cheaper way that is found later. Only `"all"` keeps a search optimal under a heuristic that is
 * admissible but not consistent.
 */
export type Revisit = "none" | "open" | "all";

/** The loop of every algorithm that remembers the states it has seen. */
export function bestFirst<State>(run: Run<State>, frontier: Frontier<State>, revisit: Revisit): SearchResult<State> {
  const { isGoal, key: keyOf } = run.problem;
  const seen = new Map<Key, SearchNode<State>>();
  let complete = true;

  function admit(node: SearchNode<State>): void {
    if (node.h === Infinity) return;
    node.open = true;
    seen.set(node.key, node);
    frontier.push(node);
    const dropped = frontier.overflow?.();
    if (dropped) {
      seen.delete(dropped.key);
      complete = false;
    }
    run.hold(seen.size);
  }

  admit(run.root());
  for (let node = frontier.pop(); node; node = frontier.pop()) {
    node.open = false;
    if (isGoal(node.state)) return run.found(node);
    if (run.isAtLimit) return run.stopped();
    for (const step of run.expand(node)) {
      checkStep(step, node.state);
      const g = node.g + step[1];
      if (g === Infinity) continue;
      const key = keyOf(step[0]);
      const known = seen.get(key);
      if (known) {
        if (!isBelow(g, known.g) || revisit === "none" || (revisit === "open" && !known.open)) continue;
        if (known.open) frontier.remove(known);
      }
      admit(run.generate(step[0], key, node, g));
    }
  }
  return complete ? run.none() : run.stopped();
}
