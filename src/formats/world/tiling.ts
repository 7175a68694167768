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

/**
 * Hexagons in rows, of which those with this parity are half a cell further right. `tip` is the height of a hexagon's
 * pointed end, which reaches into the next row: 1/3 of a row if it is regular.
 */
export function hexagonRows(shiftedParity: number, tip: number): Tiling {
  const [top, side] = [(1 + tip) / 2, (1 - tip) / 2];
  const shiftOf = (row: number): number => ((row & 1) === shiftedParity ? 0.5 : 0);
  const centerOf = ({ x, y }: Point): Point => ({ x: x + 0.5 + shiftOf(y), y: y + 0.5 });
  return {
    corners: points([0, -top], [0.5, -side], [0.5, side], [0, top], [-0.5, side], [-0.5, -side]),
    steps: points([1, 0], [0.5, 1], [-0.5, 1]),
    centerOf,
    cellAt({ x, y }) {
      // The point is in the last row whose centers are above it, unless it is below that hexagon's slanted side.
      const inRow = (row: number): Point => ({ x: floor(x - shiftOf(row)), y: row });
      const above = inRow(floor(y - 0.5));
      const center = centerOf(above);
      const bottom = center.y + top - 2 * tip * Math.abs(x - center.x);
      return y + BORDER_TOLERANCE < bottom ? above : inRow(above.y + 1);
    },
  };
}

/** A point with its coordinates swapped. */
export function swap({ x, y }: Point): Point {
  return { x: y, y: x };
}

/** A tiling with its rows for columns. */
export function transposed({ corners, steps, centerOf, cellAt }: Tiling): Tiling {
  return {
    corners: corners.map(swap),
    steps: steps.map(swap),
    centerOf: (cell) => swap(centerOf(swap(cell))),
    cellAt: (point) => swap(cellAt(swap(point))),
  };
}
