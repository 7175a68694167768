import { IntList } from "../int-list";
import { lesser } from "../target/integers";
import { Board } from "./board";
import { erode } from "./erosion";
import { xOf, yOf } from "./point";
import { Space } from "./space";

/**
 * What one query changes on its board: cells to avoid, and cells that count as free because a unit stands there.
 * It is flipped into the board while the query runs and out again before control returns, so searches read
 * plain bits and the map is left as it was.
 */
export class Patch {
  /** Input: points that are blocked, and then points where the whole unit is free. */
  readonly avoided: IntList = new IntList();
  readonly occupied: IntList = new IntList();
  /** The points that differ from the board. One that is listed twice does not. */
  readonly flips: IntList = new IntList();
  /** How many of the first flips block their point; the others free it. */
  closings: i32 = 0;

  private readonly cellFlips: IntList = new IntList();
  private applied: bool = false;

  clear(): void {
    this.avoided.clear();
    this.occupied.clear();
  }

  /** Works out the flips from the input, and leaves them applied. */
  build(space: Space): void {
    const board = space.board;
    const cells = space.terrain.cells;
    this.flips.clear();
    this.cellFlips.clear();
    cells.recording = this.cellFlips;
    board.recording = this.flips;
    this.applied = true;
    this.paint(board, cells, this.avoided, 1, false);
    this.closings = this.flips.length;
    this.paint(board, cells, this.occupied, board.agentSize, true);
    this.stopRecording(space);
  }

  apply(space: Space): void {
    if (!this.applied) flipAll(space.board, this.flips);
    this.applied = true;
  }

  /** Safe to call at any moment, even after `build` ran out of memory. */
  lift(space: Space): void {
    if (!this.applied) return;
    this.stopRecording(space);
    flipAll(space.board, this.flips);
    this.applied = false;
  }

  /** Tells the space about the costs of the freed cells, for searches that may enter them. */
  admitFreed(space: Space): void {
    for (let i = this.closings; i < this.flips.length; i++) {
      space.admit(space.board.cellAt(xOf(this.flips.items[i]), yOf(this.flips.items[i])));
    }
  }

  private paint(board: Board, cells: Board, points: IntList, size: i32, free: bool): void {
    for (let i = 0; i < points.length; i++) {
      const left = xOf(points.items[i]);
      const top = yOf(points.items[i]);
      const right = lesser(left + size, cells.width) - 1;
      const bottom = lesser(top + size, cells.height) - 1;
      const before = this.cellFlips.length;
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++) cells.set(x, y, free);
      }
      if (this.cellFlips.length > before) erode(board, cells, left, top, right, bottom);
    }
  }

  /** A large unit's board was worked out from changed cells, which are put back here. */
  private stopRecording(space: Space): void {
    space.board.recording = null;
    space.terrain.cells.recording = null;
    flipAll(space.terrain.cells, this.cellFlips);
    this.cellFlips.clear();
  }
}

function flipAll(board: Board, points: IntList): void {
  for (let i = 0; i < points.length; i++) board.flip(xOf(points.items[i]), yOf(points.items[i]));
}
