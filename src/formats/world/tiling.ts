import type { Point } from "../../base/point.js";

/** How cells cover the plane, in units that make each row and each column one apart. */
export interface Tiling {
  /** The corners of a cell, in order, from its center. */
  corners: readonly Point[];
  /** From a cell's center to those of its neighbors: one of each opposite pair. */
  steps: readonly Point[];
  centerOf: (cell: Point) => Point;
  cellAt: (point: Point) => Point;
}

// 0.15 / 0.05 is 2.9999999999999996, but a point on a border belongs to the cell that starts there.
const BORDER_TOLERANCE = 1e-9;

const floor = (value: number): number => Math.floor(value + BORDER_TOLERANCE);
const points = (...pairs: [number, number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

/** Square cells, with (0, 0) at the corner of the first. */
export const SQUARES: Tiling = {
  corners: points([-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]),
  steps: points([1, 0], [0, 1], [1, 1], [-1, 1]),
  centerOf: ({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }),
  cellAt: ({ x, y }) => ({ x: floor(x), y: floor(y) }),
};
