import { WALL } from "./occupancy.js";

// A radius in metres over a resolution is rarely exact, and a robot that only touches an obstacle fits.
const TOUCH_TOLERANCE = 1e-9;

/**
 * Blocks every cell whose center is nearer than `radius` cells to any part of a blocked cell. The nearest obstacle in
 * each column shades an interval of the row, so four sweeps do it, whatever the radius.
 */
export function growObstacles(levels: Uint8Array, width: number, radius: number): void {
  const height = levels.length / width;
  const rowsAway = rowsToObstacle(levels, width);
  const spans = spansByRowsAway(radius - TOUCH_TOLERANCE, width, height);
  for (let first = 0; first < levels.length; first += width) {
    const last = first + width - 1;
    for (let i = first, span = 0; i <= last; i++) {
      span = Math.max(span - 1, spans[rowsAway[i]]);
      if (span > 0) levels[i] = WALL;
    }
    for (let i = last, span = 0; i >= first; i--) {
      span = Math.max(span - 1, spans[rowsAway[i]]);
      if (span > 0) levels[i] = WALL;
    }
  }
}

/** For each cell, how many rows away the nearest obstacle in its column is; the height if there is none. */
function rowsToObstacle(levels: Uint8Array, width: number): Uint16Array {
  const rows = new Uint16Array(levels.length).fill(levels.length / width);
  for (let i = 0; i < rows.length; i++) {
    if (levels[i] === WALL) rows[i] = 0;
    else if (i >= width) rows[i] = Math.min(rows[i], rows[i - width] + 1);
  }
  for (let i = rows.length - width - 1; i >= 0; i--) rows[i] = Math.min(rows[i], rows[i + width] + 1);
  return rows;
}

/** How many cells an obstacle shades to one side, its own column included, in a row that many rows from it. */
function spansByRowsAway(radius: number, width: number, height: number): Uint16Array {
  const spans = new Uint16Array(height + 1);
  for (let rows = 0; rows < height; rows++) {
    const gap = Math.max(rows - 0.5, 0);
    if (gap < radius) spans[rows] = Math.min(Math.ceil(Math.sqrt(radius ** 2 - gap ** 2) + 0.5), width);
  }
  return spans;
}
