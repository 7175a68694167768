import type { Frontier } from "./best-first.js";
import type { Priority, SearchNode } from "./node.js";

/** A binary heap of nodes that can give up any of them. Among equal priorities, the best has the highest g. */
export class Heap<State> implements Frontier<State> {
  private readonly nodes: SearchNode<State>[] = [];
  private readonly priorities: number[] = [];
  /** 1 to have the best node on top, and -1 for the worst. */
  private readonly sign: number;

  constructor(
    private readonly priority: Priority,
    top: "best" | "worst" = "best",
  ) {
    this.sign = top === "best" ? 1 : -1;
  }

  get size(): number {
    return this.nodes.length;
  }

  push(node: SearchNode<State>): void {
    this.settle(node, this.sign * this.priority(node), this.size);
  }

  pop(): SearchNode<State> | undefined {
    const top: SearchNode<State> | undefined = this.nodes[0];
    if (top) this.remove(top);
    return top;
  }

  remove(node: SearchNode<State>): void {
    const last = this.nodes.pop()!;
    const priority = this.priorities.pop()!;
    if (last === node) return;
    // The last node refills the gap, and most likely belongs near the leaves. So move the gap down to a leaf and let
    // the node rise from there, which takes about half the comparisons of sinking it.
    let hole = this.sign > 0 ? node.bestSlot : node.worstSlot;
    for (let child = 2 * hole + 1; child < this.size; child = 2 * hole + 1) {
      if (child + 1 < this.size && this.precedes(this.nodes[child + 1], this.priorities[child + 1], child)) child++;
      this.place(this.nodes[child], this.priorities[child], hole);
      hole = child;
    }
    this.settle(last, priority, hole);
  }

  /** Puts `node` in the empty leaf `hole`, or as far above it as it belongs. */
  private settle(node: SearchNode<State>, priority: number, hole: number): void {
    for (let parent = (hole - 1) >> 1; hole > 0 && this.precedes(node, priority, parent); parent = (hole - 1) >> 1) {
      this.place(this.nodes[parent], this.priorities[parent], hole);
      hole = parent;
    }
    this.place(node, priority, hole);
  }

  private precedes(node: SearchNode<State>, priority: number, slot: number): boolean {
    const other = this.priorities[slot];
    return priority < other || (priority === other && this.sign * (node.g - this.nodes[slot].g) > 0);
  }

  private place(node: SearchNode<State>, priority: number, slot: number): void {
    this.nodes[slot] = node;
    this.priorities[slot] = priority;
    if (this.sign > 0) node.bestSlot = slot;
    else node.worstSlot = slot;
  }
}
