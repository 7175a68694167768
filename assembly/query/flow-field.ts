import { IntList } from "../collections/int-list";
import { Flood, tieOf } from "../flood/flood";
import { Parent } from "../flood/parents";
import { repair } from "../flood/repair";
import { Target } from "../goals/target";
import { Boxes } from "../map/boxes";
import { pack, xOf, yOf } from "../map/point";
import { Arcs } from "../view/arcs";
import { View } from "../view/view";
import { Detour } from "./detour";
import { ANY_EFFORT, CELLS_PER_EFFORT } from "./query";
import { Request } from "./request";

const places = new IntList();
const changed = new Boxes();
const arcs = new Arcs();
const parent = new Parent();

/** One backward flood from the goals, run only as far as the places that are asked about, and repaired after edits. */
export class FlowField {
  /** Only its goals, `within` and overlay count. */
  readonly request: Request = new Request();
  /** After `look`: the cost to the nearest goal, and the next point on the way or -1. */
  cost: f64 = Infinity;
  next: i32 = -1;

  private readonly target: Target = new Target();
  private readonly flood: Flood;
  private detour: Detour | null = null;
  /** The times of the map and of the view that the flood is right for; -1 before it has begun. */
  private mapTime: f64 = -1;
  private viewTime: f64 = -1;

  constructor(private readonly view: View) {
    this.flood = new Flood(view);
  }

  /** Call once the request is filled in. Each goal's own cells count as free. */
  begin(): void {
    const goals = this.request.goals;
    const overlay = this.request.overlay;
    for (let i = 0; i < goals.count; i++) {
      for (let y = goals.top(i); y <= goals.bottom(i); y++) {
        for (let x = goals.left(i); x <= goals.right(i); x++) overlay.freed.push(pack(x, y));
      }
    }
    overlay.seal();
    this.target.cover(this.view, goals, this.request.within);
    this.mapTime = -1;
    this.viewTime = -1;
  }

  /** `next` is worked out only if it is `wantsNext`. */
  look(point: i32, wantsNext: bool): void {
    const view = this.view;
    const flood = this.flood;
    if (this.mapTime !== view.map.changes.time) this.catchUp();
    this.next = -1;
    let g = flood.gAt(point);
    // What is settled needs neither the view nor its overlay, unless it is reached by a leap.
    if (g === Infinity || !flood.isFinal(point) || (wantsNext && view.isIrregular)) {
      view.wear(this.request.overlay);
      if (!view.isFree(point)) {
        this.cost = this.leaveBlocked(point) / view.straight;
        return;
      }
      g = flood.settle(point);
    }
    this.cost = g / view.straight;
    if (wantsNext && g < Infinity) this.next = parent.of(flood, point);
  }

  bytes(): f64 {
    const detour = this.detour;
    return this.flood.bytes() + (detour === null ? 0 : detour.bytes());
  }

  private catchUp(): void {
    const view = this.view;
    const flood = this.flood;
    const log = view.changeLog();
    while (!view.catchUp(ANY_EFFORT * CELLS_PER_EFFORT));
    view.wear(this.request.overlay);
    const canRepair = this.viewTime >= 0 && flood.suitsView();
    changed.clear();
    this.viewTime = log.collect(canRepair ? this.viewTime : log.time, changed, view.board.width, view.board.height);
    this.mapTime = view.map.changes.time;
    if (canRepair && repair(flood, this.target, changed)) return;
    flood.begin(view, true);
    this.target.listFreePlaces(view, places);
    for (let i = 0; i < places.length; i++) flood.seed(places.items[i]);
  }

  /** The g from a place where the unit fits only because the cells under it count as free. Sets `next`. */
  private leaveBlocked(point: i32): f64 {
    const view = this.view;
    const flood = this.flood;
    if (view.size > 1) {
      if (this.detour === null) this.detour = new Detour(flood, this.target);
      const detour = this.detour as Detour;
      detour.find(point);
      this.next = detour.next;
      return detour.g;
    }
    if (this.target.contains(xOf(point), yOf(point))) return 0;
    let best: f64 = Infinity;
    let bestTie = 0;
    arcs.list(view, point, false);
    for (let arc = 0; arc < arcs.count; arc++) {
      const g = flood.settle(arcs.point(arc)) + arcs.cost(view, arc);
      if (g === Infinity) continue;
      const tie = flood.tieAt(arcs.point(arc)) + tieOf(arcs.heading(arc));
      if (g > best || (g === best && tie >= bestTie)) continue;
      best = g;
      bestTie = tie;
      this.next = arcs.point(arc);
    }
    return best;
  }
}
