import { DoubleList } from "../collections/double-list";
import { IntList } from "../collections/int-list";
import { LINK, WRAPPED, directionOf, isDiagonal, signOf } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { greater, lesser, magnitude } from "../platform/integers";
import { Rule } from "../view/movement";
import { View } from "../view/view";
import { isAligned, isLineOpen } from "./sight";

/** How a route gets to a point from the one before. */
export enum Leg {
  /** Steps in one direction, or after smoothing a line at any angle. */
  Line,
  Link,
  /** One step across an edge that wraps. */
  Wrap,
}

/** A path as its start and a list of legs. Lines that go on in the same direction are joined. */
export class Route {
  readonly points: IntList = new IntList();
  /** For each point, the leg that ends there, and after `price` its cost. */
  readonly legs: IntList = new IntList();
  readonly costs: DoubleList = new DoubleList();
  /** The last line's run and rise, or a part of them. */
  private dx: i32 = 0;
  private dy: i32 = 0;

  constructor(public view: View) {}

  clear(): void {
    this.points.clear();
    this.legs.clear();
  }

  start(point: i32): void {
    this.clear();
    this.add(point, Leg.Line);
  }

  // @inline
  end(): i32 {
    return this.points.items[this.points.length - 1];
  }

  lineTo(point: i32): void {
    const end = this.end();
    if (point === end) return;
    const layout = this.view.layout;
    let dx = xOf(point) - xOf(end);
    let dy = yOf(point) - yOf(end);
    if (layout.isHex) {
      dx = layout.across(xOf(point), yOf(point)) - layout.across(xOf(end), yOf(end));
      dy = layout.down(xOf(point), yOf(point)) - layout.down(xOf(end), yOf(end));
    }
    if (dx * this.dy === dy * this.dx && dx * this.dx + dy * this.dy > 0) {
      this.points.items[this.points.length - 1] = point;
      return;
    }
    this.add(point, Leg.Line);
    this.dx = dx;
    this.dy = dy;
  }

  /** Goes to a point in canonical order. */
  bendTo(point: i32): void {
    if (!this.view.layout.isHex) this.lineTo(bendBetween(this.end(), point, this.view.rule));
    this.lineTo(point);
  }

  /** Goes to a point by an arc with this heading. */
  follow(point: i32, heading: i32): void {
    this.legTo(point, heading === LINK ? Leg.Link : heading >= WRAPPED ? Leg.Wrap : Leg.Line);
  }

  legTo(point: i32, leg: Leg): void {
    if (leg === Leg.Line) this.lineTo(point);
    else this.add(point, leg);
  }

  assign(source: Route): void {
    this.start(source.points.items[0]);
    for (let i = 1; i < source.points.length; i++) this.legTo(source.points.items[i], source.legs.items[i]);
  }

  /** Works out `costs` as users count, with `turnCost` for each change of direction, and returns their sum. */
  price(turnCost: f64): f64 {
    const view = this.view;
    const count = this.points.length;
    const points = this.points.items;
    const legs = this.legs.items;
    this.costs.growTo(count);
    const costs = this.costs.items;
    let sum: f64 = 0;
    for (let i = 1; i < count; i++) {
      let cost = legCost(view, points[i - 1], points[i], legs[i]);
      if (turnCost > 0 && this.turnsAt(i - 1)) cost += turnCost;
      costs[i] = cost;
      sum += cost;
    }
    return sum;
  }

  /** Neither the first step nor the first after a link is a turn. */
  private turnsAt(point: i32): bool {
    const legs = this.legs.items;
    if (point === 0 || legs[point] === Leg.Link || legs[point + 1] === Leg.Link) return false;
    return this.bearingOf(point) !== this.bearingOf(point + 1);
  }

  private bearingOf(leg: i32): i32 {
    const from = this.points.items[leg - 1];
    const to = this.points.items[leg];
    return this.legs.items[leg] === Leg.Wrap
      ? this.view.layout.directionTo(from, to)
      : bearingBetween(this.view, from, to);
  }

  // @inline
  private add(point: i32, leg: Leg): void {
    this.points.push(point);
    this.legs.push(leg);
    this.dx = 0;
    this.dy = 0;
  }
}

/** Where a line of steps points. */
export function bearingBetween(view: View, from: i32, to: i32): i32 {
  const layout = view.layout;
  const dx = layout.across(xOf(to), yOf(to)) - layout.across(xOf(from), yOf(from));
  return directionOf(signOf(dx), signOf(layout.down(xOf(to), yOf(to)) - layout.down(xOf(from), yOf(from))));
}

/** The next point on a line of steps with this bearing. */
// @inline
export function stepAlong(view: View, from: i32, bearing: i32): i32 {
  return view.layout.step(from, view.layout.directionFor(from, bearing));
}

/** What a leg costs, as users count. A line that is not one of steps must lie over places of one price. */
// @inline
export function legCost(view: View, from: i32, to: i32, leg: Leg): f64 {
  if (leg !== Leg.Line) return leapCost(view, from, to, leg);
  const dx = magnitude(xOf(to) - xOf(from));
  const dy = magnitude(yOf(to) - yOf(from));
  if (view.layout.isHex) return sumOfPrices(view, from, to);
  if (!isAligned(dx, dy)) return Math.sqrt((dx * dx + dy * dy) as f64) * view.priceAt(to);
  const length = dx === dy ? view.profile.diagonalCost : 1;
  return view.isWeighted ? length * sumOfPrices(view, from, to) : length * view.cheapest * greater(dx, dy);
}

function leapCost(view: View, from: i32, to: i32, leg: Leg): f64 {
  if (leg === Leg.Link) return view.map.links.costOf(from, to);
  return (isDiagonal(view.layout.directionTo(from, to)) ? view.profile.diagonalCost : 1) * view.priceAt(to);
}

function sumOfPrices(view: View, from: i32, to: i32): f64 {
  const bearing = bearingBetween(view, from, to);
  const step = (signOf(yOf(to) - yOf(from)) << 16) + signOf(xOf(to) - xOf(from));
  let sum: f64 = 0;
  while (from !== to) {
    from = view.layout.isHex ? stepAlong(view, from, bearing) : from + step;
    sum += view.priceAt(from);
  }
  return sum;
}

/** Whether the canonical way between two points is open. */
export function isBendOpen(view: View, from: i32, to: i32): bool {
  const bend = bendBetween(from, to, view.rule);
  return isLineOpen(view, from, bend, view.rule) && isLineOpen(view, bend, to, view.rule);
}

/** Where the canonical way between two points turns: it goes diagonally first, or without diagonals vertically. */
// @inline
export function bendBetween(from: i32, to: i32, rule: Rule): i32 {
  if (rule === Rule.Never) return pack(xOf(from), yOf(to));
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const steps = lesser(magnitude(dx), magnitude(dy));
  return pack(xOf(from) + signOf(dx) * steps, yOf(from) + signOf(dy) * steps);
}
