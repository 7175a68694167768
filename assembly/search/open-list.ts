import { Heap } from "../collections/heap";
import { Bands } from "./bands";
import { NodePool } from "./node-pool";

const BANDS_PER_STEP: f64 = 32;
const SMALL_HEAP: i32 = 128;

/** The open nodes, lowest f first. A node is pushed again when its g improves. */
export class OpenList {
  readonly heap: Heap = new Heap();
  private readonly bands: Bands = new Bands();

  constructor(private readonly nodes: NodePool) {}

  /** `usualStep` is about what a step adds to g. It sets the speed, and not the order. */
  clear(usualStep: f64): void {
    this.heap.clear();
    this.bands.reset(usualStep / BANDS_PER_STEP);
  }

  // @inline
  push(node: i32, f: f64): void {
    const heap = this.heap;
    const isBanded = this.bands.count > 0 || heap.size > SMALL_HEAP;
    if (!isBanded || !this.bands.hold(node, f, heap.priority)) heap.push(node, f);
  }

  /** Removes the next open node, or gives -1. */
  // @inline
  take(): i32 {
    let node: i32;
    do {
      if (this.bands.count > 0) this.bands.feed(this.heap, this.nodes);
      node = this.heap.pop();
    } while (node >= 0 && this.nodes.isClosed(node));
    return node;
  }
}
