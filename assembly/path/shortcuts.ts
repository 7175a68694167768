import { signOf } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Doubles, newDoubles } from "../target/arrays";
import { lesser } from "../target/integers";
import { isLineOpen, lineCost, lineRule } from "./line";
import { Route, bendBetween } from "./route";

const stops = new IntList();
/** The cost from the first stop to each. */
let costs: Doubles = newDoubles(0);

/** Makes each cell of a route of grid steps a stop, but for spurs that it walks out and back. */
function stopAtCells(route: Route): void {
  const points = route.points;
  stops.clear();
  stops.push(points.items[0]);
  for (let i = 1; i < points.length; i++) {
    let point = points.items[i - 1];
    const end = points.items[i];
    const step = (signOf(yOf(end) - yOf(point)) << 16) + signOf(xOf(end) - xOf(point));
    while (point !== end) {
      point += step;
      if (stops.length > 1 && stops.items[stops.length - 2] === point) stops.length--;
      else stops.push(point);
    }
  }
}

/** Replaces stretches of a route with shortcuts that cost no more. What a shortcut is, a subclass says. */
abstract class Shortcutter {
  /** A point to pass on the way (either end, for none), or -1 if no shortcut costs `most` or less. */
  protected abstract via(space: Space, from: i32, to: i32, most: f64): i32;

  /** For a route of grid steps, where a shortcut may start at any cell. */
  shortenSteps(space: Space, route: Route): void {
    stopAtCells(route);
    this.shorten(space, route);
  }

  /** Drops waypoints until none can go. */
  shortenWaypoints(space: Space, route: Route): void {
    do {
      stops.assign(route.points);
      this.shorten(space, route);
    } while (route.points.length < stops.length);
  }

  private shorten(space: Space, route: Route): void {
    const last = stops.length - 1;
    if (costs.length <= last) costs = newDoubles(stops.items.length);
    for (let i = 1; i <= last; i++) costs[i] = costs[i - 1] + lineCost(space, stops.items[i - 1], stops.items[i]);
    route.start(stops.items[0]);
    for (let from = 0; from < last;) {
      const to = this.farthest(space, from, last);
      if (to > from + 1) route.lineTo(this.between(space, from, to));
      route.lineTo(stops.items[to]);
      from = to;
    }
  }

  /** Doubles the stride until a shortcut fails, then bisects, so a long route costs n log n. */
  private farthest(space: Space, from: i32, last: i32): i32 {
    if (from === 0 && this.between(space, from, last) >= 0) return last;
    let good = from + 1;
    let bad = last + 1;
    while (good + 1 < bad) {
      const to = bad > last ? lesser(2 * good - from, last) : (good + bad) >> 1;
      if (this.between(space, from, to) >= 0) good = to;
      else bad = to;
    }
    return good;
  }

  private between(space: Space, from: i32, to: i32): i32 {
    return this.via(space, stops.items[from], stops.items[to], costs[to] * (1 + 1e-13) - costs[from]);
  }
}

/** Straight lines at any angle, each over cells of one cost. */
class LineShortcutter extends Shortcutter {
  protected via(space: Space, from: i32, to: i32, most: f64): i32 {
    return isLineOpen(space, from, to, lineRule(space.rule), true) && lineCost(space, from, to) <= most ? to : -1;
  }
}

/** Grid steps with one turn, taken early or late. */
class BendShortcutter extends Shortcutter {
  protected via(space: Space, from: i32, to: i32, most: f64): i32 {
    for (let side = 0; side < 2; side++) {
      const bend = side === 0 ? bendBetween(from, to, space.rule) : bendBetween(to, from, space.rule);
      const open = isLineOpen(space, from, bend, space.rule, false) && isLineOpen(space, bend, to, space.rule, false);
      if (open && lineCost(space, from, bend) + lineCost(space, bend, to) <= most) return bend;
    }
    return -1;
  }
}

const lines = new LineShortcutter();
const bends = new BendShortcutter();

/** Pulls a route straight. It is `stepwise` unless it already has lines at any angle. */
export function smooth(space: Space, route: Route, stepwise: bool): void {
  if (stepwise) lines.shortenSteps(space, route);
  lines.shortenWaypoints(space, route);
}

/** Takes the detours out of a route of grid steps, and leaves it one. */
export function tighten(space: Space, route: Route): void {
  bends.shortenSteps(space, route);
  // One shortcut may end on a cell that the next one leaves the same way.
  stopAtCells(route);
  route.start(stops.items[0]);
  for (let i = 1; i < stops.length; i++) route.lineTo(stops.items[i]);
}
