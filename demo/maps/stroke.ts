// What a brush does to a map.
import type { Grid, Point, Rectangle } from "gridleap";
import { KINDS, type Kind } from "./kinds.js";
import { cellAt, clip, WALL, type Level } from "./level.js";

/** What a brush leaves on a cell. */
export interface Paint {
  readonly cost: number;
  readonly kind?: Kind;
  /** Without this, the brush passes over walls and leaves them standing. */
  readonly breaksWalls?: boolean;
}

/** The cells, by index, that one move of a brush changes. */
export interface Stroke {
  readonly paint: Paint;
  readonly cells: readonly number[];
  /** The box around them. */
  readonly area: Rectangle;
}

export function wouldChange(level: Level, index: number, { cost, kind = "ground", breaksWalls }: Paint): boolean {
  return level.costs[index] === WALL
    ? breaksWalls === true
    : level.costs[index] !== cost || KINDS[level.kinds[index]] !== kind;
}

/** Sweeps a square brush along a line. It moves on one axis at a time, so a wall has no diagonal gaps. */
export function sweep(level: Level, from: Point, to: Point, brush: number, paint: Paint): Stroke {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.abs(dx) + Math.abs(dy);
  const under = (x: number, y: number, width: number, height: number): Rectangle =>
    clip(level, { x: x - (brush >> 1), y: y - (brush >> 1), width: width + brush, height: height + brush });
  const cells = new Set<number>();
  for (let step = 0; step <= steps; step++) {
    const across = Math.round((Math.abs(dx) * step) / (steps || 1));
    const square = under(from.x + Math.sign(dx) * across, from.y + Math.sign(dy) * (step - across), 0, 0);
    for (let y = square.y; y < square.y + square.height; y++) {
      for (let x = square.x; x < square.x + square.width; x++) {
        if (wouldChange(level, y * level.width + x, paint)) cells.add(y * level.width + x);
      }
    }
  }
  const area = under(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.abs(dx), Math.abs(dy));
  return { paint, cells: [...cells], area };
}

/** Paints a map, and the grid that was made from it if there is one. */
export function applyStroke({ paint, cells }: Stroke, level: Level, grid?: Grid): void {
  const { cost, kind = "ground" } = paint;
  for (const index of cells) {
    const { x, y } = cellAt(level, index);
    level.costs[index] = cost;
    level.kinds[index] = KINDS.indexOf(kind);
    grid?.setCost(x, y, cost);
    grid?.setKind(x, y, kind);
  }
}
