import { EntryList } from "./entry-list";
import { Frontier } from "./frontier";
import { precedes } from "./heap";

/** Lowest f first, but past its width the worst open node is dropped. The list runs from worst to best. */
export class BeamFrontier extends Frontier {
  width: i32 = 1;
  /** Once a node is dropped, an empty frontier no longer proves that there is no path. */
  dropped: bool = false;

  private readonly list: EntryList = new EntryList();

  clear(): void {
    this.list.length = 0;
    this.dropped = false;
  }

  push(node: i32, f: f64, tie: f64): void {
    const list = this.list;
    // The new entry takes the room of the node's own older one, else of the worst, and moves up from there.
    let place = list.length - 1;
    while (place >= 0 && list.nodes[place] !== node) place--;
    if (place < 0 && list.length < this.width) {
      for (place = list.extend(); place > 0; place--) list.move(place - 1, place);
    } else if (place < 0) {
      this.dropped = true;
      const admitted = precedes(f, tie, list.f[0], list.ties[0]);
      // With no g, a dropped node can be generated again.
      this.nodes.g[admitted ? list.nodes[0] : node] = Infinity;
      if (!admitted) return;
      place = 0;
    }
    for (; place + 1 < list.length && !precedes(list.f[place + 1], list.ties[place + 1], f, tie); place++) {
      list.move(place + 1, place);
    }
    list.set(place, node, f, tie);
  }

  take(): i32 {
    return this.list.length > 0 ? this.list.nodes[--this.list.length] : -1;
  }
}
