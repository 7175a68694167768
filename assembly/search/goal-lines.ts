import { pack, xOf, yOf } from "../grid/point";
import { IntList } from "../int-list";
import { greater, lesser } from "../target/integers";
import { Heap } from "./heap";

const sorter = new Heap();

/**
 * The goals sorted by line, to tell a scan along a row (or, transposed, a column) where it first meets one.
 * Each goal covers the box that reaches `extent` cells before it on both axes, widened by `radius` steps.
 */
export class GoalLines {
  /** No line outside this range has a goal cell. */
  firstLine: i32 = 0;
  lastLine: i32 = -1;

  private readonly goals: IntList = new IntList();
  private extent: i32 = 0;
  private radius: i32 = 0;
  private diamond: bool = false;

  assign(points: IntList, transposed: bool, extent: i32, radius: i32, diamond: bool): void {
    const goals = this.goals;
    goals.clear();
    for (let i = 0; i < points.length; i++) {
      const point = points.items[i];
      goals.push(transposed ? pack(yOf(point), xOf(point)) : point);
    }
    if (goals.length > 1) {
      sorter.clear();
      for (let i = 0; i < goals.length; i++) sorter.push(goals.items[i], goals.items[i], 0);
      for (let i = 0; i < goals.length; i++) goals.items[i] = sorter.pop();
    }
    this.extent = extent;
    this.radius = radius;
    this.diamond = diamond;
    this.firstLine = goals.length > 0 ? yOf(goals.items[0]) - extent - radius : 0;
    this.lastLine = goals.length > 0 ? yOf(goals.items[goals.length - 1]) + radius : -1;
  }

  // @inline
  spans(line: i32): bool {
    return line >= this.firstLine && line <= this.lastLine;
  }

  /** How many lines lie between this one and the farthest goal, forward (1) or backward (-1). */
  // @inline
  linesAhead(line: i32, step: i32): i32 {
    return greater(step > 0 ? this.lastLine - line : line - this.firstLine, 0);
  }

  /** The fewest steps from `position`, forward (1) or backward (-1), to a goal cell; more than `most` if too far. */
  stepsToGoal(line: i32, position: i32, step: i32, most: i32): i32 {
    const goals = this.goals;
    let fewest = most + 1;
    for (let i = this.firstFrom(line - this.radius); i < goals.length; i++) {
      const goal = goals.items[i];
      const away = gap(line, yOf(goal), this.extent);
      if (away > this.radius) break;
      const spread = this.diamond ? this.radius - away : this.radius;
      const toFirst = (xOf(goal) - this.extent - spread - position) * step;
      const toLast = (xOf(goal) + spread - position) * step;
      if (greater(toFirst, toLast) >= 0) fewest = lesser(fewest, greater(lesser(toFirst, toLast), 0));
    }
    return fewest;
  }

  /** The squared distance to the nearest goal, if that is at most `most`; else some larger number. */
  nearest(line: i32, position: i32, most: i32): i32 {
    const goals = this.goals;
    const first = this.firstFrom(line);
    let best = most + 1;
    for (let step = -1; step <= 1; step += 2) {
      for (let i = step > 0 ? first : first - 1; i >= 0 && i < goals.length; i += step) {
        const across = yOf(goals.items[i]) - line;
        const along = xOf(goals.items[i]) - position;
        if (across * across >= best) break;
        best = lesser(best, across * across + along * along);
      }
    }
    return best;
  }

  /** How far a line lies outside the goals' range. */
  gapTo(line: i32): i32 {
    return gap(line, this.lastLine, this.lastLine - this.firstLine);
  }

  /** The first goal on this line or a later one. */
  private firstFrom(line: i32): i32 {
    let low = 0;
    let high = this.goals.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (yOf(this.goals.items[middle]) < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** How far a coordinate lies outside the range that ends at `last` and starts `extent` before it. */
// @inline
export function gap(coordinate: i32, last: i32, extent: i32): i32 {
  return greater(greater(coordinate - last, last - extent - coordinate), 0);
}
