import { IntList } from "../collections/int-list";
import { Flood } from "../flood/flood";
import { Parent } from "../flood/parents";
import { Target } from "../goals/target";
import { pack, xOf, yOf } from "../map/point";
import { cheaper } from "../platform/integers";
import { Arcs } from "../view/arcs";
import { WayOff, stepOff } from "./step-off";

const FIRST_ROUND: i32 = 32;

const leaps = new Arcs();
const parent = new Parent();

/**
 * The way to a field's goals for a large unit that stands on blocked cells. Freeing them opens places and steps that
 * the field does not know, but only near the unit. So a small flood from there runs until it has settled those, and
 * the field gives the rest of the way from each place that it came to.
 */
export class Detour extends WayOff {
  private readonly flood: Flood;
  private readonly order: IntList = new IntList();
  private readonly nearby: IntList = new IntList();
  /** Where the best way known leaves the small flood, and its length. */
  private exit: i32 = -1;
  private tie: i32 = 0;

  constructor(
    private readonly field: Flood,
    private readonly target: Target,
  ) {
    super();
    this.flood = new Flood(field.view);
  }

  /** The view must have the field's overlay on. */
  find(start: i32): void {
    const view = this.field.view;
    const flood = this.flood;
    this.g = Infinity;
    this.next = -1;
    if (!view.layout.contains(xOf(start) + view.size - 1, yOf(start) + view.size - 1)) return;
    if (stepOff(this.field, this.target, start, this)) return;
    this.g = Infinity;
    this.next = -1;
    this.exit = -1;
    view.ownPatch().moveUnit(view, start);
    this.listNearby(start);
    flood.begin(view, false);
    flood.listInto(this.order);
    flood.seed(start);
    for (let round = FIRST_ROUND, isDone = false; !isDone; round *= 2) {
      flood.run(round);
      view.ownPatch().moveUnit(view, -1);
      for (let i = 0; i < this.order.length; i++) this.tryExit(this.order.items[i]);
      const rest = this.leastRest();
      view.ownPatch().moveUnit(view, start);
      isDone = rest === Infinity || flood.queue.base + rest > this.g;
    }
    for (let point = this.exit; point >= 0 && point !== start; point = parent.of(flood, point)) this.next = point;
    view.ownPatch().moveUnit(view, -1);
  }

  bytes(): f64 {
    return this.flood.bytes();
  }

  /** The places where a step that the field does not know may begin or end. */
  private listNearby(start: i32): void {
    const view = this.field.view;
    this.nearby.clear();
    for (let y = yOf(start) - view.size; y <= yOf(start) + view.size; y++) {
      for (let x = xOf(start) - view.size; x <= xOf(start) + view.size; x++) {
        if (!view.layout.contains(x, y) || !view.board.isFree(x, y)) continue;
        this.nearby.push(pack(x, y));
        leaps.listLeaps(view, pack(x, y), false);
        for (let arc = 0; arc < leaps.count; arc++) this.nearby.push(leaps.point(arc));
      }
    }
  }

  /** A way that is still unknown joins the field at a nearby place that is not settled. This is the least left from one. */
  private leastRest(): f64 {
    let least: f64 = Infinity;
    for (let i = 0; i < this.nearby.length; i++) {
      if (!this.flood.isFinal(this.nearby.items[i])) least = cheaper(least, this.restFrom(this.nearby.items[i]));
    }
    return least;
  }

  private restFrom(point: i32): f64 {
    if (this.target.contains(xOf(point), yOf(point))) return 0;
    return this.field.view.isFree(point) ? this.field.settle(point) : Infinity;
  }

  private tryExit(point: i32): void {
    const g = this.flood.gAt(point) + this.restFrom(point);
    if (g === Infinity) return;
    const tie = this.flood.tieAt(point) + (this.target.contains(xOf(point), yOf(point)) ? 0 : this.field.tieAt(point));
    if (g > this.g || (g === this.g && tie >= this.tie)) return;
    this.g = g;
    this.tie = tie;
    this.exit = point;
  }
}
