// The functions of `Util`. A path is an array of `[x, y]`.
import { LineWalk, dxOf, dyOf, isDiagonal } from "../kernel/geometry.js";
import { MAX_SIDE } from "../base/limits.js";
import { show } from "../base/show.js";
import { numeric } from "./numeric.js";

type Path = readonly (readonly number[])[];

/** Whatever says where a unit may stand. */
export interface Walkable {
  isWalkableAt(x: number, y: number): boolean;
}

/** A cell that a search of your own has linked to the one before it. */
export interface TracedNode {
  x: number;
  y: number;
  parent?: TracedNode | null;
}

/** The path that ends at a node, by its `parent` links. */
export function backtrace(node: TracedNode): number[][] {
  const path: number[][] = [];
  for (let each: TracedNode["parent"] = node; each; each = each.parent) path.push([each.x, each.y]);
  return path.reverse();
}

/** The path of two searches that met: from the first one's root, through both nodes, to the second one's. */
export function biBacktrace(nodeA: TracedNode, nodeB: TracedNode): number[][] {
  return backtrace(nodeA).concat(backtrace(nodeB).reverse());
}

/** The sum of the straight lines between a path's points. */
export function pathLength(path: Path): number {
  let length = 0;
  for (let i = 1; i < path.length; i++) {
    length += Math.sqrt((path[i][0] - path[i - 1][0]) ** 2 + (path[i][1] - path[i - 1][1]) ** 2);
  }
  return length;
}

/** The cells of Bresenham's line between two cells, both included. */
export function interpolate(x0: number, y0: number, x1: number, y1: number): number[][] {
  return expandPath([
    [x0, y0],
    [x1, y1],
  ]);
}

/** The path with the cells between its points filled in. */
export function expandPath(path: Path): number[][] {
  if (path.length === 0) return [];
  let [x, y] = [numeric(path[0][0]), numeric(path[0][1])];
  const cells = [[x, y]];
  for (let i = 1; i < path.length; i++) {
    const [dx, dy] = offset(path[i - 1], path[i]);
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= steps; step++) cells.push([x + share(dx, step, steps), y + share(dy, step, steps)]);
    x += dx;
    y += dy;
  }
  return cells;
}

/** The path with only its ends and its turns. */
export function compressPath(path: Path): number[][] {
  const turns: number[][] = [];
  for (let i = 0; i < path.length; i++) {
    const isEnd = i === 0 || i === path.length - 1;
    if (isEnd || !goesStraightOn(path[i - 1], path[i], path[i + 1])) turns.push([path[i][0], path[i][1]]);
  }
  return turns;
}

/** The path with its corners cut wherever a straight line touches no blocked cell. */
export function smoothenPath(grid: Walkable, path: Path): number[][] {
  if (typeof grid?.isWalkableAt !== "function") {
    throw new TypeError(`the grid is ${show(grid)}. Call smoothenPath(grid, path).`);
  }
  const kept = path.slice(0, 1);
  for (let i = 1; i < path.length; i++) {
    const anchor = kept[kept.length - 1];
    const next = path[i + 1];
    if (next === undefined || !(goesStraightOn(anchor, path[i], next) || sees(grid, anchor, next))) kept.push(path[i]);
  }
  return compressPath(kept);
}

/** `step / steps` of a distance, to the nearest whole number; a half stays behind. */
function share(distance: number, step: number, steps: number): number {
  if (distance === 0) return 0;
  if (Math.abs(distance) === steps) return distance > 0 ? step : -step;
  const whole = Math.ceil((Math.abs(distance) * step) / steps - 0.5);
  return (distance > 0 ? whole : -whole) | 0;
}

function offset(from: readonly number[], to: readonly number[]): [dx: number, dy: number] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (Number.isInteger(dx) && Number.isInteger(dy) && Math.max(Math.abs(dx), Math.abs(dy)) <= MAX_SIDE) return [dx, dy];
  throw new RangeError(
    `no line of cells joins (${show(from[0])}, ${show(from[1])}) and (${show(to[0])}, ${show(to[1])}). ` +
      `Give points as [x, y] in whole cells, at most ${MAX_SIDE} apart.`,
  );
}

function goesStraightOn(before: readonly number[], at: readonly number[], after: readonly number[]): boolean {
  const inX = at[0] - before[0];
  const inY = at[1] - before[1];
  const outX = after[0] - at[0];
  const outY = after[1] - at[1];
  return inX * outY === inY * outX && inX * outX + inY * outY > 0;
}

// It asks `isWalkableAt` and not the kernel, because a program may have overridden that.
function sees(grid: Walkable, from: readonly number[], to: readonly number[]): boolean {
  let [x, y] = from.map(numeric);
  const walk = new LineWalk();
  walk.start(...offset(from, to));
  for (let direction = walk.step(); direction >= 0; direction = walk.step()) {
    const [dx, dy] = [dxOf(direction), dyOf(direction)];
    if (isDiagonal(direction) && !(grid.isWalkableAt(x + dx, y) && grid.isWalkableAt(x, y + dy))) return false;
    if (!grid.isWalkableAt((x += dx), (y += dy))) return false;
  }
  return true;
}
