import { IntList } from "../int-list";
import { Heap } from "./heap";
import { NodePool } from "./node-pool";

/** The open nodes, and the order in which they leave. A node may be pushed again when its g improves. */
export abstract class Frontier {
  constructor(protected readonly nodes: NodePool) {}

  abstract clear(): void;

  abstract push(node: i32, f: f64, tie: f64): void;

  /** Removes the next open node, or gives -1. */
  abstract take(): i32;

  /** Whether a node is open or closed, and not merely remembered. */
  isLive(node: i32): bool {
    return this.nodes.g[node] < Infinity;
  }
}

/** Lowest f first. */
export class BestFirstFrontier extends Frontier {
  readonly heap: Heap = new Heap();

  clear(): void {
    this.heap.clear();
  }

  push(node: i32, f: f64, tie: f64): void {
    this.heap.push(node, f, tie);
  }

  take(): i32 {
    let node = this.heap.pop();
    while (node >= 0 && this.nodes.isClosed(node)) node = this.heap.pop();
    return node;
  }
}

/** First in, first out, for breadth-first search, which never improves a node. */
export class QueueFrontier extends Frontier {
  private readonly queue: IntList = new IntList();
  private head: i32 = 0;

  clear(): void {
    this.queue.clear();
    this.head = 0;
  }

  push(node: i32, _f: f64, _tie: f64): void {
    this.queue.push(node);
  }

  take(): i32 {
    return this.head < this.queue.length ? this.queue.items[this.head++] : -1;
  }
}
