import { pack } from "../grid/point";
import { Terrain } from "../grid/terrain";
import { IntList } from "../int-list";
import { listNearestFree } from "../query/nearest";
import { Bytes, Doubles, Ints } from "../target/arrays";

const origin = new IntList();
const nearest = new IntList();

/** Every cell is blocked, until `openAll`, `loadRow` or a write to its arrays. */
export function newTerrain(width: i32, height: i32): Terrain {
  return new Terrain(width, height);
}

export function openAll(terrain: Terrain): void {
  terrain.cells.rows.open(terrain.cells.height);
  terrain.cells.columns.open(terrain.cells.width);
}

export function loadRow(terrain: Terrain, y: i32, costs: Doubles): void {
  terrain.loadRow(y, costs);
}

/** Readies a new terrain for another's arrays to be written into its own. */
export function reserve(terrain: Terrain, hasCosts: bool, wallCount: i32): void {
  if (hasCosts) terrain.allocateCosts();
  if (wallCount > 0) terrain.allocateWalls();
  terrain.wallCount = wallCount;
}

export function markAsCopy(terrain: Terrain): void {
  terrain.isCopy = true;
}

/** Moves the edit log to a copy, so that indexes can follow the copy's edits. */
export function passLog(from: Terrain, to: Terrain): void {
  to.log = from.log;
  from.log = null;
}

export function rowBits(terrain: Terrain): Ints {
  return terrain.cells.rows.words;
}

export function columnBits(terrain: Terrain): Ints {
  return terrain.cells.columns.words;
}

export function cellCosts(terrain: Terrain): Doubles {
  return terrain.costs;
}

export function walls(terrain: Terrain): Bytes {
  return terrain.walls;
}

export function wallCount(terrain: Terrain): i32 {
  return terrain.wallCount;
}

export function terrainBytes(terrain: Terrain): f64 {
  return terrain.bytes();
}

export function hasEqualCosts(terrain: Terrain): bool {
  return terrain.cheapest() >= terrain.dearest();
}

/** Infinity for a blocked cell. */
export function getCost(terrain: Terrain, x: i32, y: i32): f64 {
  return terrain.cells.isFree(x, y) ? terrain.costOf(terrain.cells.cellAt(x, y)) : Infinity;
}

export function fill(terrain: Terrain, left: i32, top: i32, right: i32, bottom: i32, free: bool, cost: f64): bool {
  return terrain.fill(left, top, right, bottom, free, cost);
}

export function isMoveBlocked(terrain: Terrain, x: i32, y: i32, direction: i32): bool {
  return terrain.isMoveBlocked(terrain.cells.cellAt(x, y), direction);
}

export function setMoveBlocked(terrain: Terrain, x: i32, y: i32, direction: i32, blocked: bool): bool {
  return terrain.setMoveBlocked(x, y, direction, blocked);
}

/** The nearest free point, or -1. */
export function nearestFree(terrain: Terrain, x: i32, y: i32): i32 {
  origin.clear();
  origin.push(pack(x, y));
  listNearestFree(terrain.cells, origin, 1 << 16, null, nearest);
  return nearest.length > 0 ? nearest.items[0] : -1;
}
