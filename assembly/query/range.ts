import { DoubleList } from "../collections/double-list";
import { IntList } from "../collections/int-list";
import { sortByKeys } from "../collections/sort";
import { Flood } from "../flood/flood";
import { Parent } from "../flood/parents";
import { NOWHERE } from "../map/direction";
import { LIMIT_SLACK } from "../view/precision";
import { View } from "../view/view";
import { Request } from "./request";

/** A listed place: its point, its cost, the point that it is reached from or -1, and the bearing or leap back there. */
export const RANGE_FIELDS: i32 = 4;
/** Only the first two, for those who want no paths. */
export const COST_FIELDS: i32 = 2;

const parent = new Parent();

/** All that a unit can get to, from one flood. */
export class Range {
  /** Places that can be entered and not left. */
  readonly stops: IntList = new IntList();
  private readonly flood: Flood;
  private readonly costs: DoubleList = new DoubleList();
  private readonly order: IntList = new IntList();

  constructor(view: View) {
    this.flood = new Flood(view);
  }

  /** Lists so many fields of each place, cheapest first. Returns false, and adds none, if there are more than `most`. */
  list(view: View, request: Request, most: i32, fields: i32, list: DoubleList): bool {
    const flood = this.flood;
    const order = this.order;
    const costs = this.costs;
    view.wear(request.overlay);
    if (!view.isFree(request.start)) return true;
    flood.begin(view, false);
    flood.limit = request.maxCost * (1 + LIMIT_SLACK) * view.straight;
    flood.listInto(order);
    for (let i = 0; i < this.stops.length; i++) flood.stopAt(this.stops.items[i]);
    flood.seed(request.start);
    while (!flood.run(most + 1 - order.length) && order.length <= most);
    if (order.length > most) return false;
    costs.clear();
    for (let i = 0; i < order.length; i++) costs.push(flood.gAt(order.items[i]));
    sortByKeys(order.items, costs.items, order.length);
    list.growTo(list.length + fields * order.length);
    for (let i = 0; i < order.length; i++) {
      list.push(order.items[i] as f64);
      list.push(costs.items[i] / view.straight);
      if (fields > COST_FIELDS) this.addParent(order.items[i], list);
    }
    return true;
  }

  bytes(): f64 {
    return this.flood.bytes() + 3 * this.order.bytes();
  }

  // @inline
  private addParent(point: i32, list: DoubleList): void {
    const view = this.flood.view;
    const from = parent.of(this.flood, point);
    list.push(from as f64);
    list.push((parent.heading < NOWHERE ? view.layout.bearing(point, parent.heading) : parent.heading) as f64);
  }
}
