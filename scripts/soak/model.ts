// A map in plain arrays, and cheapest costs on it, written from the manual. It shares nothing with the kernel, and
// unlike the tests' reference it does no work for the cells that a query does not reach.
import type { Point } from "gridleap";
import { search } from "gridleap/graph";

/** The finder options that the model knows. */
export interface Unit {
  diagonals?: "never";
  agentSize?: number;
  costs?: Record<string, number>;
}

/** No step or link may cost less than this for each cell of its length, which makes the estimate safe. */
export const CHEAPEST = 0.5;

const STRAIGHT = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const DIAGONAL = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** A cell is a number: its place, row after row. */
export class Model {
  /** `Infinity` where blocked. */
  readonly costs: Float64Array;
  readonly kinds: string[];
  /** For each cell, the neighbors that it may not step to. */
  readonly thinWalls: (Set<number> | undefined)[];
  /** At most one from each cell. */
  readonly links = new Map<number, { to: number; cost: number }>();

  constructor(readonly side: number) {
    this.costs = new Float64Array(side * side).fill(1);
    this.kinds = new Array(side * side).fill("ground");
    this.thinWalls = new Array(side * side).fill(undefined);
  }

  cellOf({ x, y }: Point): number {
    return y * this.side + x;
  }

  pointOf(cell: number): Point {
    return { x: cell % this.side, y: Math.floor(cell / this.side) };
  }

  /** The cost of the dearest cell under a unit; `Infinity` where it does not fit, or stands across a thin wall. */
  charge(unit: Unit, x: number, y: number, avoid?: Set<number>): number {
    const size = unit.agentSize ?? 1;
    if (x < 0 || y < 0 || x + size > this.side || y + size > this.side) return Infinity;
    const cells = this.cellsUnder(unit, y * this.side + x);
    let dearest = 0;
    for (const cell of cells) {
      if (avoid?.has(cell) || cells.some((other) => this.thinWalls[cell]?.has(other))) return Infinity;
      dearest = Math.max(dearest, this.costs[cell] * (unit.costs?.[this.kinds[cell]] ?? 1));
    }
    return dearest;
  }

  /** The cost of a cheapest path, for a unit that fits at the start. */
  cheapest(unit: Unit, start: Point, goal: Point, avoided: Point[] = []): number {
    const avoid = new Set(avoided.map((point) => this.cellOf(point)));
    if (this.charge(unit, goal.x, goal.y, avoid) === Infinity) return Infinity;
    return search({
      start: this.cellOf(start),
      isGoal: (cell) => cell === this.cellOf(goal),
      successors: (cell) => this.movesFrom(unit, cell, avoid),
      heuristic: (cell) => CHEAPEST * Math.hypot((cell % this.side) - goal.x, Math.floor(cell / this.side) - goal.y),
    }).cost;
  }

  /** The cost of walking these cells in order; `Infinity` if a move between two of them is not allowed. */
  walk(unit: Unit, points: Point[], avoided: Point[] = []): number {
    const avoid = new Set(avoided.map((point) => this.cellOf(point)));
    const cells = points.map((point) => this.cellOf(point));
    return cells.slice(1).reduce((sum, to, i) => {
      const moves = this.movesFrom(unit, cells[i], avoid).filter(([cell]) => cell === to);
      return sum + Math.min(...moves.map(([, cost]) => cost));
    }, 0);
  }

  private cellsUnder({ agentSize = 1 }: Unit, corner: number): number[] {
    const cells: number[] = [];
    for (let down = 0; down < agentSize; down++) {
      for (let across = 0; across < agentSize; across++) cells.push(corner + down * this.side + across);
    }
    return cells;
  }

  private movesFrom(unit: Unit, from: number, avoid: Set<number>): [to: number, cost: number][] {
    const { x, y } = this.pointOf(from);
    const isOpen = (corner: number, offset: number): boolean =>
      !this.cellsUnder(unit, corner).some((cell) => this.thinWalls[cell]?.has(cell + offset));
    const moves: [number, number][] = [];
    for (const [dx, dy] of STRAIGHT) {
      const [offset, charge] = [dy * this.side + dx, this.charge(unit, x + dx, y + dy, avoid)];
      if (charge < Infinity && isOpen(from, offset)) moves.push([from + offset, charge]);
    }
    // A diagonal needs both of its routes of two straight steps.
    const goesBy = (first: number, second: number): boolean =>
      moves.some(([to]) => to === from + first) && isOpen(from + first, second);
    for (const [dx, dy] of unit.diagonals === "never" ? [] : DIAGONAL) {
      const charge = this.charge(unit, x + dx, y + dy, avoid);
      const down = dy * this.side;
      if (charge < Infinity && goesBy(dx, down) && goesBy(down, dx))
        moves.push([from + down + dx, Math.SQRT2 * charge]);
    }
    const link = this.links.get(from);
    if (link !== undefined) {
      const end = this.pointOf(link.to);
      if (this.charge(unit, end.x, end.y, avoid) < Infinity) moves.push([link.to, link.cost]);
    }
    return moves;
  }
}
