// String pulling: stretches of a route are replaced with shortcuts that cost no more. No shortcut crosses a leap.
import { DoubleList } from "../collections/double-list";
import { IntList } from "../collections/int-list";
import { xOf, yOf } from "../map/point";
import { lesser, magnitude } from "../platform/integers";
import { Rule } from "../view/movement";
import { ROUNDING } from "../view/precision";
import { View } from "../view/view";
import { Leg, Route, bearingBetween, bendBetween, legCost, stepAlong } from "./route";
import { hasOnePrice, isLineOpen, isSweepOpen, lineRule } from "./sight";

/** One pass over a route, which can be done in slices. What a shortcut is, a subclass says. */
export abstract class Shortcutter {
  /** The points where a shortcut may begin or end, the leg to each, and the cost from the first. */
  protected readonly stops: IntList = new IntList();
  private readonly legs: IntList = new IntList();
  private readonly costs: DoubleList = new DoubleList();
  private from: i32 = 0;
  /** The last stop before the next leap. */
  private last: i32 = 0;
  /** Cells looked at in this slice. */
  private work: i32 = 0;

  /** A point to pass on the way (either end, for none), or -1 if no shortcut costs `most` or less. */
  protected abstract via(view: View, from: i32, to: i32, most: f64): i32;

  /** Called when a pass is over. Returns whether it has begun another. */
  protected abstract repeat(route: Route): bool;

  /** With `byCell`, for a route of steps, a shortcut may begin at any cell; else only at a waypoint. */
  begin(route: Route, byCell: bool): void {
    const stops = this.stops;
    this.listStops(route, byCell);
    this.costs.clear();
    this.costs.push(0);
    for (let i = 1; i < stops.length; i++) {
      this.costs.push(
        this.costs.items[i - 1] + legCost(route.view, stops.items[i - 1], stops.items[i], this.legs.items[i]),
      );
    }
    route.start(stops.items[0]);
    this.from = 0;
    this.last = -1;
  }

  /** Looks at about `effort` more cells. Returns true once the route is whole again. */
  advance(route: Route, effort: i32): bool {
    const stops = this.stops;
    for (this.work = 0; this.work < effort;) {
      if (this.from === stops.length - 1) {
        if (!this.repeat(route)) return true;
        this.work += stops.length;
        continue;
      }
      const to = this.farthest(route.view, this.from);
      if (to > this.from + 1) route.lineTo(this.between(route.view, this.from, to));
      route.legTo(stops.items[to], this.legs.items[to]);
      this.from = to;
    }
    return false;
  }

  /** Takes out the spurs that a route of steps walks out and back. */
  protected removeSpurs(route: Route): void {
    this.listStops(route, true);
    route.start(this.stops.items[0]);
    for (let i = 1; i < this.stops.length; i++) route.legTo(this.stops.items[i], this.legs.items[i]);
  }

  private listStops(route: Route, byCell: bool): void {
    const points = route.points;
    const stops = this.stops;
    const legs = this.legs;
    stops.clear();
    legs.clear();
    for (let i = 0; i < points.length; i++) {
      const end = points.items[i];
      if (i === 0 || !byCell || route.legs.items[i] !== Leg.Line) {
        stops.push(end);
        legs.push(route.legs.items[i]);
        continue;
      }
      const bearing = bearingBetween(route.view, points.items[i - 1], end);
      for (let point = points.items[i - 1]; point !== end;) {
        point = stepAlong(route.view, point, bearing);
        if (stops.length > 1 && stops.items[stops.length - 2] === point) {
          legs.length = --stops.length;
        } else {
          stops.push(point);
          legs.push(Leg.Line);
        }
      }
    }
  }

  /** Doubles the stride until a shortcut fails, then bisects, so a long route costs n log n. */
  private farthest(view: View, from: i32): i32 {
    if (from > this.last) {
      this.last = from;
      while (this.last + 1 < this.stops.length && this.legs.items[this.last + 1] === Leg.Line) this.last++;
      if (this.last > from && this.between(view, from, this.last) >= 0) return this.last;
    }
    const last = this.last;
    let good = from + 1;
    let bad = last + 1;
    while (good + 1 < bad) {
      const to = bad > last ? lesser(2 * good - from, last) : (good + bad) >> 1;
      if (this.between(view, from, to) >= 0) good = to;
      else bad = to;
    }
    return good;
  }

  private between(view: View, from: i32, to: i32): i32 {
    const a = this.stops.items[from];
    const b = this.stops.items[to];
    this.work += 1 + ((magnitude(xOf(a) - xOf(b)) + magnitude(yOf(a) - yOf(b))) >> 3);
    return this.via(view, a, b, this.costs.items[to] * (1 + ROUNDING) - this.costs.items[from]);
  }
}

/** Pulls a route straight, into lines at any angle, each over places of one price. */
export class Smoother extends Shortcutter {
  protected via(view: View, from: i32, to: i32, most: f64): i32 {
    const rule = lineRule(view.rule);
    if (rule === Rule.NoCornerCutting && !isSweepOpen(view.board, from, to)) return -1;
    return isLineOpen(view, from, to, rule) && hasOnePrice(view, from, to) && legCost(view, from, to, Leg.Line) <= most
      ? to
      : -1;
  }

  /** Waypoints are dropped until none can go. */
  protected repeat(route: Route): bool {
    if (route.points.length >= this.stops.length) return false;
    this.begin(route, false);
    return true;
  }
}

/** Takes the detours and zigzags out of a route of steps, and leaves it one. A shortcut turns once, early or late. */
export class Tightener extends Shortcutter {
  protected via(view: View, from: i32, to: i32, most: f64): i32 {
    for (let side = 0; side < 2 && !view.layout.isHex; side++) {
      const bend = side === 0 ? bendBetween(from, to, view.rule) : bendBetween(to, from, view.rule);
      if (!isLineOpen(view, from, bend, view.rule) || !isLineOpen(view, bend, to, view.rule)) continue;
      if (legCost(view, from, bend, Leg.Line) + legCost(view, bend, to, Leg.Line) <= most) return bend;
    }
    return -1;
  }

  /** One shortcut may end on a cell that the next one leaves the same way. */
  protected repeat(route: Route): bool {
    this.removeSpurs(route);
    return false;
  }
}
