import type { Grid } from "../../index.js";
import type { Point } from "../../base/point.js";
import type { Tiling } from "../world/tiling.js";
import { COVERED, type Visit } from "./footprint.js";
import { add } from "./outlines.js";
import type { Surface } from "./surface.js";

/** Gathers the marks of all walls, since whether a cut step matters depends on the walls around it. */
export class Walls {
  private readonly marks: Uint8Array;

  constructor(
    private readonly surface: Surface,
    private readonly tiling: Tiling,
  ) {
    this.marks = new Uint8Array(surface.size.width * surface.size.height);
  }

  /** Adds to the marks of the cell at a place in the plane. */
  readonly mark: Visit = (x, y, marks) => {
    const index = this.surface.indexAt(x, y);
    if (index >= 0) this.marks[index] |= marks;
  };

  /** Blocks the covered cells, and the cut steps that blocked cells do not already prevent. */
  build(grid: Grid): void {
    for (let y = 0, i = 0; y < grid.height; y++) {
      for (let x = 0, run = 0; x < grid.width; x++, i++) {
        if (!(this.marks[i] & COVERED)) {
          if (this.marks[i] !== 0) this.blockSteps(grid, { x, y }, this.marks[i]);
        } else if (x + 1 < grid.width && this.marks[i + 1] & COVERED) {
          run++;
        } else {
          grid.fill({ x: x - run, y, width: run + 1, height: 1 }, Infinity);
          run = 0;
        }
      }
    }
  }

  private blockSteps(grid: Grid, from: Point, marks: number): void {
    const { steps, cellAt, centerOf } = this.tiling;
    for (const step of steps.filter((_, i) => marks & (1 << i))) {
      const { x, y } = cellAt(add(centerOf(from), step));
      // A default path does not pass a wall's corner, and a grid with no blocked moves has faster searches.
      const isDiagonal = Math.abs(step.x * step.y) === 1;
      if (isDiagonal && !(this.openCellAt(from.x, y) && this.openCellAt(x, from.y))) continue;
      const to = this.openCellAt(x, y);
      if (!to) continue;
      grid.setMoveBlocked(from, to);
      grid.setMoveBlocked(to, from);
    }
  }

  private openCellAt(x: number, y: number): Point | undefined {
    const index = this.surface.indexAt(x, y);
    return index >= 0 && !(this.marks[index] & COVERED) ? this.surface.cellOf(index) : undefined;
  }
}
