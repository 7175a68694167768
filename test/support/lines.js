// What a straight line between two cell centers passes through.
import { cellsOf } from "./layout.js";

/** The cells of the box around a line whose centers lie less than `reach` squares' widths to either side of it. */
function cellsNearLine(a, b, reach) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const box = { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(dx) + 1, height: Math.abs(dy) + 1 };
  return cellsOf(box).filter(({ x, y }) => {
    const offset = Math.abs((x - a.x) * dy - (y - a.y) * dx);
    return offset === 0 || offset < reach * (Math.abs(dx) + Math.abs(dy));
  });
}

/** The squares whose inside the line crosses, in order: those with corners strictly on both sides of it. */
export function cellsOnLine(a, b) {
  const along = ({ x, y }) => (x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y);
  return cellsNearLine(a, b, 0.5).sort((one, other) => along(one) - along(other));
}

/** The squares that a square of their own size overlaps, by more than a touch, as it slides along the line. */
export function cellsSwept(a, b) {
  return cellsNearLine(a, b, 1);
}

/** A hexagon is where three measures of the offset from its center lie from -1 to 1. Each is 2 at its neighbor. */
const HEXAGON_AXES = [
  { measure: ([dq, dr]) => 2 * dq + dr, neighbor: [1, 0] },
  { measure: ([dq, dr]) => dq + 2 * dr, neighbor: [0, 1] },
  { measure: ([dq, dr]) => dq - dr, neighbor: [1, -1] },
];

/**
 * What the line needs of this hexagon: a list of cells of which one must be free. That is the hexagon itself if the
 * line crosses its inside, it and a neighbor if the line runs along their side, and `undefined` if it passes by.
 */
export function hexagonsInTheWay(geometry, a, b, cell) {
  let [enters, leaves] = [0, 1];
  const choices = [cell];
  for (const { measure, neighbor } of HEXAGON_AXES) {
    const [start, slope] = [measure(geometry.offsets(cell, a)), measure(geometry.offsets(a, b))];
    if (slope !== 0) {
      const crossings = [(-1 - start) / slope, (1 - start) / slope];
      enters = Math.max(enters, Math.min(...crossings));
      leaves = Math.min(leaves, Math.max(...crossings));
    } else if (Math.abs(start) > 1) return undefined;
    else if (start !== 0) choices.push(geometry.moved(cell, [start * neighbor[0], start * neighbor[1]]));
  }
  return enters < leaves ? choices : undefined;
}
