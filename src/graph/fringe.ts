// Fringe search (Björnsson, Enzenberger, Holte and Schaeffer, "Fringe Search: Beating A* at Pathfinding on Game Maps",
// 2005). Like IDA*, it goes depth first under a threshold on f that rises; but it keeps the nodes that were over the
// threshold, and starts the next sweep from them. It assumes what A* does, and is quick only where f takes few distinct
// values.
import type { Frontier } from "./best-first.js";
import { isBelow, type Priority, type SearchNode } from "./node.js";

/** The frontier of Fringe search: two unsorted lists, for this sweep and for the next. */
export class Fringe<State> implements Frontier<State> {
  private now: SearchNode<State>[] = [];
  private later: SearchNode<State>[] = [];
  private threshold = 0;
  private nextThreshold = Infinity;

  constructor(private readonly priority: Priority) {}

  push(node: SearchNode<State>): void {
    this.now.push(node);
  }

  pop(): SearchNode<State> | undefined {
    for (;;) {
      const node = this.now.pop();
      if (node === undefined) {
        if (this.later.length === 0) return undefined;
        [this.now, this.later] = [this.later.reverse(), this.now];
        [this.threshold, this.nextThreshold] = [this.nextThreshold, Infinity];
      } else if (node.open) {
        const f = this.priority(node);
        if (!isBelow(this.threshold, f)) return node;
        this.later.push(node);
        this.nextThreshold = Math.min(this.nextThreshold, f);
      }
    }
  }

  /** The node stays in its list until the sweep comes to it. */
  remove(node: SearchNode<State>): void {
    node.open = false;
  }
}
