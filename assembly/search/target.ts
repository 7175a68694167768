import { Board } from "../grid/board";
import { Rule } from "../grid/movement";
import { pack, xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { greater, lesser, magnitude } from "../target/integers";
import { GoalLines, gap } from "./goal-lines";
import { Heuristic } from "./heuristic";

// With more goals than this, the estimate aims at the box around them, so that its cost stays constant.
const MOST_AIMED_AT: i32 = 32;

/** The cells at which a search may end: one goal, several, or all that lie within a range of any. */
export class Target {
  readonly goals: IntList = new IntList();
  readonly rows: GoalLines = new GoalLines();
  readonly columns: GoalLines = new GoalLines();
  /** Whether it is just the cell (x, y). */
  single: bool = false;
  x: i32 = 0;
  y: i32 = 0;

  private extent: i32 = 0;
  private radius: i32 = 0;
  private diamond: bool = false;

  /** Call after filling `goals`. With a `within` of -1 the unit must be placed on a goal, so blocked ones go. */
  shape(space: Space, within: i32): void {
    const goals = this.goals;
    if (within < 0) {
      let kept = 0;
      for (let i = 0; i < goals.length; i++) {
        const goal = goals.items[i];
        if (space.board.isFree(xOf(goal), yOf(goal))) goals.items[kept++] = goal;
      }
      goals.length = kept;
    }
    this.extent = within < 0 ? 0 : space.board.agentSize - 1;
    this.radius = greater(within, 0);
    this.diamond = space.rule === Rule.Never;
    this.single = goals.length === 1 && within < 0;
    this.x = xOf(goals.items[0]);
    this.y = yOf(goals.items[0]);
    this.rows.assign(goals, false, this.extent, this.radius, this.diamond);
    this.columns.assign(goals, true, this.extent, this.radius, this.diamond);
  }

  /** Makes it one free cell. */
  place(space: Space, point: i32): void {
    this.goals.clear();
    this.goals.push(point);
    this.shape(space, -1);
  }

  /** Makes it empty, for a flood. */
  clear(space: Space): void {
    this.goals.clear();
    this.shape(space, -1);
  }

  // @inline
  contains(x: i32, y: i32): bool {
    return this.rows.spans(y) && this.columns.spans(x) && this.rows.stepsToGoal(y, x, 1, 0) === 0;
  }

  // @inline
  estimate(x: i32, y: i32, heuristic: Heuristic): f64 {
    if (this.single) return heuristic.over(magnitude(x - this.x), magnitude(y - this.y));
    return heuristic.long === 0 ? 0 : this.estimateAny(x, y, heuristic);
  }

  /** How many cells `listCells` looks at, at most. */
  area(): f64 {
    const side = (this.extent + 2 * this.radius + 1) as f64;
    return side * side * this.goals.length;
  }

  /** Lists the free cells of the target. Some may repeat. */
  listCells(board: Board, points: IntList): void {
    points.clear();
    const before = this.extent + this.radius;
    for (let i = 0; i < this.goals.length; i++) {
      const goalX = xOf(this.goals.items[i]);
      const goalY = yOf(this.goals.items[i]);
      for (let y = greater(goalY - before, 0); y <= lesser(goalY + this.radius, board.height - 1); y++) {
        for (let x = greater(goalX - before, 0); x <= lesser(goalX + this.radius, board.width - 1); x++) {
          const inside = !this.diamond || gap(x, goalX, this.extent) + gap(y, goalY, this.extent) <= this.radius;
          if (inside && board.isFree(x, y)) points.push(pack(x, y));
        }
      }
    }
  }

  private estimateAny(x: i32, y: i32, heuristic: Heuristic): f64 {
    if (this.goals.length > MOST_AIMED_AT) return heuristic.over(this.columns.gapTo(x), this.rows.gapTo(y));
    const square = this.diamond ? 0 : this.radius;
    const extent = this.extent + 2 * square;
    let lowest: f64 = Infinity;
    for (let i = 0; i < this.goals.length; i++) {
      const goal = this.goals.items[i];
      const estimate = heuristic.over(gap(x, xOf(goal) + square, extent), gap(y, yOf(goal) + square, extent));
      if (estimate < lowest) lowest = estimate;
    }
    return this.diamond ? Math.max(lowest - heuristic.long * this.radius, 0) : lowest;
  }
}
