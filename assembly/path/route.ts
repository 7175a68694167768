import { signOf } from "../grid/direction";
import { Rule } from "../grid/movement";
import { pack, xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { lesser, magnitude } from "../target/integers";
import { isLineOpen, lineCost } from "./line";

/** A path as its start, each turn and its end. */
export class Route {
  readonly points: IntList = new IntList();
  /** The last line's run and rise, or a part of them. */
  private dx: i32 = 0;
  private dy: i32 = 0;

  constructor(private readonly space: Space) {}

  start(point: i32): void {
    this.points.clear();
    this.points.push(point);
    this.dx = 0;
    this.dy = 0;
  }

  // @inline
  end(): i32 {
    return this.points.items[this.points.length - 1];
  }

  lineTo(point: i32): void {
    const end = this.end();
    if (point === end) return;
    const dx = xOf(point) - xOf(end);
    const dy = yOf(point) - yOf(end);
    if (dx * this.dy === dy * this.dx && dx * this.dx + dy * this.dy > 0) this.points.length--;
    this.points.push(point);
    this.dx = dx;
    this.dy = dy;
  }

  /** Goes to a point in canonical order. */
  bendTo(point: i32): void {
    this.lineTo(bendBetween(this.end(), point, this.space.rule));
    this.lineTo(point);
  }

  cost(): f64 {
    const points = this.points;
    let cost: f64 = 0;
    for (let i = 1; i < points.length; i++) cost += lineCost(this.space, points.items[i - 1], points.items[i]);
    return cost;
  }
}

/** Whether the canonical way between two points is open. */
export function isBendOpen(space: Space, from: i32, to: i32): bool {
  const bend = bendBetween(from, to, space.rule);
  return isLineOpen(space, from, bend, space.rule, false) && isLineOpen(space, bend, to, space.rule, false);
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
