import { Grid, type GridOptions, type Point, type Rectangle, type Size } from "gridleap";
import type { MapKind } from "./generate.js";
import { KINDS } from "./kinds.js";

/** What a generated map is made from. */
export interface Recipe extends Size {
  readonly kind: MapKind;
  readonly seed: number;
}

/** A map as plain data, which can go to a worker. */
export interface Level extends Size {
  /** Row after row; `Infinity` is a wall. */
  readonly costs: Float32Array;
  /** Each cell's kind, as its place in `KINDS`. */
  readonly kinds: Uint8Array;
  /** The map before any edits. A file counts as edits to an empty map. */
  readonly recipe: Recipe;
  /** The file that it came from. */
  readonly name?: string;
}

export const WALL = Infinity;

/** Each layer of a picture has a pixel for each cell, and phones refuse larger canvases. */
const LONGEST_SIDE = 4096;

export function checkLevelSize({ width, height }: Size): void {
  if (Math.max(width, height) <= LONGEST_SIDE) return;
  throw new RangeError(
    `the map is ${width} × ${height}, and the playground draws up to ${LONGEST_SIDE} cells on a side.`,
  );
}

export function contains({ width, height }: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function isSameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function copyLevel(level: Level): Level {
  return { ...level, costs: level.costs.slice(), kinds: level.kinds.slice() };
}

export function isWall(level: Level, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= level.width || y >= level.height || level.costs[y * level.width + x] === WALL;
}

export function cellAt({ width }: Size, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

/** The part of an area that is on the map; its sides may be 0. */
export function clip(size: Size, area: Rectangle): Rectangle {
  const x = Math.min(Math.max(area.x, 0), size.width - 1);
  const y = Math.min(Math.max(area.y, 0), size.height - 1);
  const width = Math.max(Math.min(area.x + area.width, size.width) - Math.max(area.x, 0), 0);
  const height = Math.max(Math.min(area.y + area.height, size.height) - Math.max(area.y, 0), 0);
  return { x, y, width, height };
}

export function fill(level: Level, area: Rectangle, cost: number): void {
  const { x, y, width, height } = clip(level, area);
  for (let row = y; row < y + height; row++)
    level.costs.fill(cost, row * level.width + x, row * level.width + x + width);
}

export function toGrid(level: Level, options: GridOptions = {}): Grid {
  const grid = Grid.fromArray(level.costs, level.width, { ...options, cost: (cost) => cost });
  level.kinds.forEach(
    (kind, index) => kind > 0 && grid.setKind(index % level.width, Math.floor(index / level.width), KINDS[kind]),
  );
  return grid;
}
