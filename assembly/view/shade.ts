import { Board } from "../map/board";
import { Layout } from "../map/layout";
import { greater } from "../platform/integers";

/** The rows and columns in which an overlay has changed anything. What is known of the others holds with it and without. */
export class Shade {
  private isEmpty: bool = true;
  /** Its first line has a bit for each row, and its second for each column, set where that is clear. */
  private lines: Board | null = null;

  add(layout: Layout, left: i32, top: i32, right: i32, bottom: i32): void {
    if (this.lines === null) this.lines = new Board(greater(layout.width, layout.height), 2);
    const lines = this.lines as Board;
    if (this.isEmpty) lines.open();
    this.isEmpty = false;
    for (let y = top; y <= bottom; y++) lines.write(y, 0, 1, 0);
    for (let x = left; x <= right; x++) lines.write(x, 1, 1, 0);
  }

  clear(): void {
    this.isEmpty = true;
  }

  // @inline
  isAnywhere(): bool {
    return !this.isEmpty;
  }

  /** If it `isAnywhere`: whether it shares a row or a column with a rectangle inside the grid. */
  crosses(left: i32, top: i32, right: i32, bottom: i32): bool {
    return !(this.isClear(0, top, bottom) && this.isClear(1, left, right));
  }

  // @inline
  private isClear(line: i32, first: i32, last: i32): bool {
    const lines = this.lines as Board;
    return lines.isRunFree(lines.bitAt(first, line), last - first + 1);
  }
}
