import { Heap } from "../collections/heap";
import { greater } from "../platform/integers";
import { Bands } from "./bands";
import { NodePool } from "./node-pool";

const BANDS_PER_STEP: f64 = 32;
const SMALL_HEAP: i32 = 64;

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
    if (greater(this.bands.count, heap.size - SMALL_HEAP) > 0) if (this.bands.hold(node, f, heap.priority)) return;
    heap.push(node, f);
  }

  /** Removes the next open node, or gives -1. */
  // @inline
  take(): i32 {
    while (true) {
      if (this.bands.count > 0) this.bands.feed(this.heap, this.nodes);
      const node = this.heap.popInline();
      if (node < 0) return node;
      if (!this.nodes.isClosed(node)) return node;
    }
  }
}
