import { DoubleList } from "../collections/double-list";
import { Heap } from "../collections/heap";
import { IntList } from "../collections/int-list";
import { Flood } from "../flood/flood";
import { Parent } from "../flood/parents";
import { NOWHERE } from "../map/direction";
import { LIMIT_SLACK } from "../view/precision";
import { View } from "../view/view";
import { Request } from "./request";

/** A listed place: its point, its cost, the point that it is reached from or -1, and the bearing or leap back there. */
export const RANGE_FIELDS: i32 = 4;

const sorter = new Heap();
const parent = new Parent();

/** All that a unit can get to, from one flood. */
export class Range {
  /** Places that can be entered and not left. */
  readonly stops: IntList = new IntList();
  private readonly flood: Flood;
  private readonly order: IntList = new IntList();

  constructor(view: View) {
    this.flood = new Flood(view);
  }

  /** Adds the places to a list, cheapest first. Returns false, and adds none, if there are more than `most`. */
  list(view: View, request: Request, most: i32, list: DoubleList): bool {
    const flood = this.flood;
    const order = this.order;
    view.wear(request.overlay);
    if (!view.isFree(request.start)) return true;
    flood.begin(view, false);
    flood.limit = request.maxCost * (1 + LIMIT_SLACK) * view.straight;
    flood.order = order;
    order.clear();
    for (let i = 0; i < this.stops.length; i++) flood.stopAt(this.stops.items[i]);
    flood.seed(request.start);
    while (!flood.run(most + 1 - order.length) && order.length <= most);
    if (order.length > most) return false;
    list.reserve(list.length + RANGE_FIELDS * order.length);
    // The flood went a bucket at a time, so only the places of the last two buckets can be out of order.
    const unsorted = 2 * view.straight * view.cheapestPositive;
    sorter.clear();
    for (let i = 0; i < order.length; i++) {
      const g = flood.gAt(order.items[i]);
      while (sorter.lowest() < g - unsorted) this.add(sorter.pop(), list);
      sorter.push(order.items[i], g);
    }
    for (let point = sorter.pop(); point >= 0; point = sorter.pop()) this.add(point, list);
    return true;
  }

  bytes(): f64 {
    return this.flood.bytes() + this.order.bytes();
  }

  // @inline
  private add(point: i32, list: DoubleList): void {
    const view = this.flood.view;
    const from = parent.of(this.flood, point);
    list.push(point as f64);
    list.push(sorter.priority / view.straight);
    list.push(from as f64);
    list.push((parent.heading < NOWHERE ? view.layout.bearing(point, parent.heading) : parent.heading) as f64);
  }
}
