import type { GridOptions } from "../../index.js";
import type { Point, Rectangle, Size } from "../../base/point.js";

/** Where what is drawn beyond a grid's edge goes: nowhere, or to the other side if the edges join. */
export class Surface {
  /** The part of the plane that is read. Across a joined edge, that is once more the grid's size. */
  readonly area: Rectangle;

  constructor(
    readonly size: Size,
    wrap: GridOptions["wrap"],
  ) {
    const x = wrap === "x" || wrap === "both" ? -size.width : 0;
    const y = wrap === "y" || wrap === "both" ? -size.height : 0;
    this.area = { x, y, width: size.width - 2 * x, height: size.height - 2 * y };
  }

  /** The number of the grid's cell at a place in the plane, counted row by row; -1 if there is none. */
  indexAt(x: number, y: number): number {
    const { area, size } = this;
    const column = x - area.x;
    const row = y - area.y;
    if (column < 0 || row < 0 || column >= area.width || row >= area.height) return -1;
    return (
      (row < size.height ? row : row % size.height) * size.width + (column < size.width ? column : column % size.width)
    );
  }

  /** The cell with this number. */
  cellOf(index: number): Point {
    return { x: index % this.size.width, y: Math.floor(index / this.size.width) };
  }
}
