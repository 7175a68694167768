import { SearchNode } from "./node.js";
import type { Key, Problem } from "./problem.js";

/** The work that a search did. */
export interface SearchStats {
  /** How often it asked for a state's successors. */
  expanded: number;
  /** How many nodes it made, the start included. */
  generated: number;
  /** The most states that it held at once. */
  peakNodes: number;
}

/** What `search` gives. */
export interface SearchResult<State> {
  /** `"none"`: proved that no goal can be reached. `"stopped"`: gave up, and `states` is the best way so far. */
  status: "found" | "none" | "stopped";
  /** The sum of the steps in `states`; Infinity for none. */
  cost: number;
  /** The path, both ends included; empty for none. */
  states: State[];
  /** The work that the search did. */
  stats: SearchStats;
}

/** The bookkeeping of one search, whatever its loop: counters, the work limit, and the best node so far. */
export class Run<State> {
  private readonly stats: SearchStats = { expanded: 0, generated: 0, peakNodes: 0 };
  private closest: SearchNode<State> | undefined;

  constructor(
    readonly problem: Required<Problem<State>>,
    private readonly maxExpansions: number,
  ) {}

  /** Whether the limit allows no further expansion. */
  get isAtLimit(): boolean {
    return this.stats.expanded >= this.maxExpansions;
  }

  /** Makes the node for the start. */
  root(): SearchNode<State> {
    const { start, key } = this.problem;
    return this.generate(start, key(start), undefined, 0);
  }

  /** Makes the node for reaching `state` from `parent` at a total cost of `g`. */
  generate(state: State, key: Key, parent: SearchNode<State> | undefined, g: number): SearchNode<State> {
    const node = new SearchNode(state, key, parent, g, this.problem.heuristic(state));
    const { closest } = this;
    if (!closest || node.h < closest.h || (node.h === closest.h && g < closest.g)) this.closest = node;
    this.stats.generated++;
    return node;
  }

  /** The steps out of `node`. */
  expand(node: SearchNode<State>): Iterable<readonly [State, number]> {
    this.stats.expanded++;
    return this.problem.successors(node.state, node.parent?.state);
  }

  /** Notes that `count` states are in memory. */
  hold(count: number): void {
    if (count > this.stats.peakNodes) this.stats.peakNodes = count;
  }

  found(goal: SearchNode<State>): SearchResult<State> {
    return this.result("found", goal);
  }

  stopped(): SearchResult<State> {
    return this.result("stopped", this.closest);
  }

  none(): SearchResult<State> {
    return this.result("none", undefined);
  }

  private result(status: SearchResult<State>["status"], end: SearchNode<State> | undefined): SearchResult<State> {
    const states: State[] = [];
    for (let node = end; node; node = node.parent) states.push(node.state);
    return { status, cost: end?.g ?? Infinity, states: states.reverse(), stats: this.stats };
  }
}
