import { IntList } from "../int-list";
import { Bands } from "./bands";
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

const BANDS_PER_STEP: f64 = 32;
const SMALL_HEAP: i32 = 128;

/** Lowest f first. */
export class BestFirstFrontier extends Frontier {
  readonly heap: Heap = new Heap();
  /** About what a step costs. It sets the speed, and not the order. */
  stepCost: f64 = 1;

  private readonly bands: Bands = new Bands();

  clear(): void {
    this.heap.clear();
    this.bands.reset(this.stepCost / BANDS_PER_STEP);
  }

  push(node: i32, f: f64, tie: f64): void {
    const heap = this.heap;
    const isBanded = this.bands.count > 0 || heap.size > SMALL_HEAP;
    if (!isBanded || !this.bands.hold(node, f, tie, heap.priority)) heap.push(node, f, tie);
  }

  take(): i32 {
    let node: i32;
    do {
      if (this.bands.count > 0) this.bands.feed(this.heap, this.nodes);
      node = this.heap.pop();
    } while (node >= 0 && this.nodes.isClosed(node));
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
