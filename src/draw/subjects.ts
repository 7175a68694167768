import { checkSize } from "../base/limits.js";
import { checkPoint, type Point, type Size } from "../base/point.js";
import { show } from "../base/show.js";

// These are shapes and not the classes, so that drawing loads no kernel and serves `gridleap/pure` too.

/** What a picture needs of a `Grid`. */
export interface DrawnGrid extends Size {
  readonly hasBlockedMoves: boolean;
  isBlocked(x: number, y: number): boolean;
  getCost(x: number, y: number): number;
  isMoveBlocked(from: Point, to: Point): boolean;
}

/** What a picture needs of the result of `findPath`. */
export interface DrawnPath {
  readonly status: string;
  readonly waypoints: readonly Point[];
  cells(): readonly Point[];
}

/** An open or closed cell of a search. */
export interface DrawnNode extends Point {
  readonly g: number;
  readonly parent?: Point | undefined;
}

/** What a picture needs of the result of `finder.begin`. */
export interface DrawnSearch {
  readonly path?: DrawnPath | undefined;
  open(): readonly DrawnNode[];
  closed(): readonly DrawnNode[];
}

/** Throws unless `grid` is a grid. */
export function checkGrid(grid: DrawnGrid): void {
  if (typeof grid?.getCost !== "function") throw new TypeError(`grid is ${show(grid)}, not a Grid.`);
  checkSize(grid.width, grid.height);
}

/** Throws unless `path` is a path on the grid. */
export function checkPath(path: DrawnPath, grid: Size): void {
  if (typeof path?.cells !== "function") throw new TypeError(`path is ${show(path)}. Give the result of findPath.`);
  for (const point of path.waypoints) checkPoint(point, grid, "the path's waypoint");
}

/** The open and closed cells of a search, which must be on the grid. */
export function nodesOf(search: DrawnSearch, grid: Size): Record<"open" | "closed", readonly DrawnNode[]> {
  if (typeof search?.open !== "function") throw new TypeError(`search is ${show(search)}. Give the result of begin.`);
  const nodes = { open: search.open(), closed: search.closed() };
  for (const node of nodes.open.concat(nodes.closed)) {
    checkPoint(node, grid, "the search's cell");
    if (node.parent) checkPoint(node.parent, grid, "the search's cell");
  }
  return nodes;
}
