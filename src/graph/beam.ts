// Best-first beam search (Wilt, Thayer and Ruml, "A Comparison of Greedy Search Algorithms", 2010). It is A* that
// forgets its worst waiting node whenever too many wait. It assumes that any path will do: it may miss the cheapest, or
// all of them.
import type { Frontier } from "./best-first.js";
import { Heap } from "./heap.js";
import type { Priority, SearchNode } from "./node.js";

/** A frontier of at most `width` nodes: the same nodes in two heaps, so that both ends are at hand. */
export class Beam<State> implements Frontier<State> {
  private readonly best: Heap<State>;
  private readonly worst: Heap<State>;

  constructor(
    priority: Priority,
    private readonly width: number,
  ) {
    this.best = new Heap(priority, "best");
    this.worst = new Heap(priority, "worst");
  }

  push(node: SearchNode<State>): void {
    this.best.push(node);
    this.worst.push(node);
  }

  pop(): SearchNode<State> | undefined {
    const node = this.best.pop();
    if (node) this.worst.remove(node);
    return node;
  }

  remove(node: SearchNode<State>): void {
    this.best.remove(node);
    this.worst.remove(node);
  }

  overflow(): SearchNode<State> | undefined {
    const node = this.worst.size > this.width ? this.worst.pop() : undefined;
    if (node) this.best.remove(node);
    return node;
  }
}
