import type { Point } from "../../base/point.js";
import { show } from "../../base/show.js";
import { SQUARES, type Tiling } from "./tiling.js";

/** Converts between cells and a file's own units. */
export interface Frame {
  /** The cell under a point in the file's units. It may lie outside the grid. */
  toCell: (point: Point) => Point;
  /** The center of a cell, in the file's units. */
  toWorld: (cell: Point) => Point;
}

/** Converts from a file's units to those in which one step along each axis is 1, counted from `origin`. */
export function alongAxes(origin: Point, xAxis: Point, yAxis: Point): (point: Point) => Point {
  const area = xAxis.x * yAxis.y - xAxis.y * yAxis.x;
  return (point) => {
    const dx = point.x - origin.x;
    const dy = point.y - origin.y;
    return { x: (dx * yAxis.y - dy * yAxis.x) / area, y: (dy * xAxis.x - dx * xAxis.y) / area };
  };
}

/** The frame whose cell (0, 0) has its corner at `origin`, and where one cell along x or y moves by that axis. */
export function frameAt(origin: Point, xAxis: Point, yAxis: Point, tiling: Tiling = SQUARES): Frame {
  const toTiling = alongAxes(origin, xAxis, yAxis);
  return {
    toCell(point) {
      checkCoordinates(point);
      return tiling.cellAt(toTiling(point));
    },
    toWorld(cell) {
      checkCoordinates(cell);
      const { x, y } = tiling.centerOf(cell);
      return { x: origin.x + x * xAxis.x + y * yAxis.x, y: origin.y + x * xAxis.y + y * yAxis.y };
    },
  };
}

/** The same frame with its `height` rows numbered from the other end. */
export function flipRows(frame: Frame, height: number): Frame {
  const flip = (cell: Point): Point => {
    checkCoordinates(cell);
    return { x: cell.x, y: height - 1 - cell.y };
  };
  return { toCell: (point) => flip(frame.toCell(point)), toWorld: (cell) => frame.toWorld(flip(cell)) };
}

function checkCoordinates(point: Point): void {
  if (!Number.isFinite(point?.x) || !Number.isFinite(point.y)) {
    throw new TypeError(`the point is (${show(point?.x)}, ${show(point?.y)}). Give { x, y } with finite numbers.`);
  }
}
