import { Target } from "../goals/target";
import { Boxes, gapBetween } from "../map/boxes";
import { Layout } from "../map/layout";
import { cheaper, dearer, greater, lesser } from "../platform/integers";
import { Rule } from "../view/movement";
import { Pace } from "../view/pace";
import { View } from "../view/view";
import { Heuristic } from "./heuristic";

export enum Distance {
  Octile,
  Manhattan,
  Euclidean,
  Chebyshev,
  Zero,
}

/** With more goals than this, the estimate aims at the box around them, so that its cost stays constant. */
const MOST_AIMED_AT: i32 = 32;

/** The tightest distance that never overestimates under a rule. */
export function safeDistance(rule: Rule): Distance {
  return rule === Rule.Never ? Distance.Manhattan : Distance.Octile;
}

/** The cost of the way over open ground, at the price of the cheapest place so that no cheap road is missed. */
export class OpenGround extends Heuristic {
  /** What each cell of the longer axis adds, and each cell of the shorter one. */
  long: f64 = 0;
  short: f64 = 0;
  isEuclidean: bool = false;
  /** Whether it is just that sum, toward one goal, so that a search may work it out itself. */
  isSum: bool = false;

  /** Whether it is just the straight line to one goal. */
  private isBeeline: bool = false;
  /** What it aims at, and what to take off for a range around that. */
  private readonly aims: Boxes = new Boxes();
  private allowance: f64 = 0;

  constructor(private layout: Layout) {
    super();
  }

  configure(view: View, pace: Pace, distance: Distance, target: Target): void {
    if (distance === Distance.Manhattan && view.profile.diagonalCost === 2) distance = Distance.Octile;
    this.layout = view.layout;
    this.isEuclidean = distance === Distance.Euclidean;
    this.long = distance === Distance.Zero || target.boxes.count === 0 ? 0 : pace.straight * pace.cheapest;
    this.short = distance === Distance.Manhattan ? this.long : 0;
    if (distance === Distance.Octile && this.long > 0) this.short = (pace.diagonal - pace.straight) * pace.cheapest;
    const isSimple = target.single && view.layout.isPlain;
    this.isSum = this.long === 0 || (isSimple && !this.isEuclidean);
    this.isBeeline = isSimple && this.isEuclidean;
    this.aim(target);
  }

  at(x: i32, y: i32): f64 {
    if (!this.isBeeline) return this.toTarget(x, y, x, y);
    const dx = x - this.aims.left(0);
    const dy = y - this.aims.top(0);
    return this.long * Math.sqrt((dx * dx + dy * dy) as f64);
  }

  /** From the nearest place in a rectangle. */
  // @inline
  toTarget(left: i32, top: i32, right: i32, bottom: i32): f64 {
    let lowest: f64 = Infinity;
    for (let i = 0; i < this.aims.count; i++)
      lowest = cheaper(lowest, this.between(left, top, right, bottom, this.aims, i));
    return dearer(lowest - this.allowance, 0);
  }

  /** From a rectangle to a box. */
  // @inline
  between(left: i32, top: i32, right: i32, bottom: i32, boxes: Boxes, box: i32): f64 {
    const layout = this.layout;
    if (layout.isUpright)
      return this.overHexagons(
        top,
        left,
        bottom,
        right,
        boxes.top(box),
        boxes.left(box),
        boxes.bottom(box),
        boxes.right(box),
      );
    if (layout.isHex)
      return this.overHexagons(
        left,
        top,
        right,
        bottom,
        boxes.left(box),
        boxes.top(box),
        boxes.right(box),
        boxes.bottom(box),
      );
    const dx = layout.gapX(left, right, boxes.left(box), boxes.right(box));
    const dy = layout.gapY(top, bottom, boxes.top(box), boxes.bottom(box));
    if (this.isEuclidean) return this.long * Math.sqrt((dx * dx + dy * dy) as f64);
    return this.long * greater(dx, dy) + this.short * lesser(dx, dy);
  }

  /** Each step to another line also moves half a cell along it. Of several lines, some may be shifted and some not. */
  private overHexagons(
    first: i32,
    line: i32,
    last: i32,
    lastLine: i32,
    to: i32,
    toLine: i32,
    toLast: i32,
    toLastLine: i32,
  ): f64 {
    const layout = this.layout;
    const halves = gapBetween(
      2 * first + (line === lastLine ? layout.shiftOf(line) : 0),
      2 * last + (line === lastLine ? layout.shiftOf(line) : 1),
      2 * to + (toLine === toLastLine ? layout.shiftOf(toLine) : 0),
      2 * toLast + (toLine === toLastLine ? layout.shiftOf(toLine) : 1),
    );
    const lines = gapBetween(line, lastLine, toLine, toLastLine);
    if (this.isEuclidean) return 0.5 * this.long * Math.sqrt(1.0 * halves * halves + 3.0 * lines * lines);
    return 0.5 * this.long * greater(2 * lines, halves + lines);
  }

  private aim(target: Target): void {
    const boxes = target.boxes;
    const aims = this.aims;
    const margin = target.isSquare ? target.radius : 0;
    this.allowance = this.long * (target.radius - margin);
    aims.clear();
    for (let i = 0; i < boxes.count; i++) {
      const left = boxes.left(i) - margin;
      const top = boxes.top(i) - margin;
      if (i === 0 || boxes.count <= MOST_AIMED_AT)
        aims.add(left, top, boxes.right(i) + margin, boxes.bottom(i) + margin);
      else aims.include(0, left, top, boxes.right(i) + margin, boxes.bottom(i) + margin);
    }
  }
}
