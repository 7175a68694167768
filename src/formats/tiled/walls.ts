import type { Grid } from "../../index.js";
import type { Point, Size } from "../../base/point.js";
import type { Tiling } from "../world/tiling.js";
import { COVERED, type Visit } from "./footprint.js";
import { add } from "./outlines.js";

/** Gathers the marks of all walls, since whether a cut step matters depends on the walls around it. */
export class Walls {
  private readonly marks: Uint8Array;

  constructor(
    private readonly size: Size,
    private readonly tiling: Tiling,
  ) {
    this.marks = new Uint8Array(size.width * size.height);
  }

  /** Adds to a cell's marks. A cell outside the map is dropped. */
  readonly mark: Visit = (x, y, marks) => {
    if (contains(this.size, x, y)) this.marks[y * this.size.width + x] |= marks;
  };

  /** Blocks the covered cells, and the cut steps that blocked cells do not already prevent. */
  build(grid: Grid): void {
    for (let y = 0, i = 0; y < grid.height; y++) {
      for (let x = 0; x < grid.width; x++, i++) {
        if (this.marks[i] & COVERED) grid.setBlocked(x, y);
        else if (this.marks[i] !== 0) this.blockSteps(grid, { x, y }, this.marks[i]);
      }
    }
  }

  private blockSteps(grid: Grid, from: Point, marks: number): void {
    const { steps, cellAt, centerOf } = this.tiling;
    steps.forEach((step, i) => {
      if (!(marks & (1 << i))) return;
      const to = cellAt(add(centerOf(from), step));
      // A default path does not pass a wall's corner, and a grid with no blocked moves has faster searches.
      const isDiagonal = Math.abs(step.x * step.y) === 1;
      const passed = isDiagonal ? [to, { x: from.x, y: to.y }, { x: to.x, y: from.y }] : [to];
      if (!passed.every((cell) => this.isOpen(cell))) return;
      // Only straight moves can be blocked, and a diagonal needs all four around it.
      const sides = isDiagonal
        ? [passed[1], passed[2]].flatMap((cell) => [
            [from, cell],
            [cell, to],
          ])
        : [[from, to]];
      if (sides.some(([a, b]) => this.isCut(a, b)) && isDiagonal) return;
      grid.setMoveBlocked(sides[0][0], sides[0][1]);
      grid.setMoveBlocked(sides[0][1], sides[0][0]);
    });
  }

  private isCut(a: Point, b: Point): boolean {
    return (this.marks[Math.min(a.y, b.y) * this.size.width + Math.min(a.x, b.x)] & (a.y === b.y ? 1 : 2)) !== 0;
  }

  private isOpen({ x, y }: Point): boolean {
    return contains(this.size, x, y) && !(this.marks[y * this.size.width + x] & COVERED);
  }
}

/** Whether (x, y) is a cell of a map of this size. */
export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
