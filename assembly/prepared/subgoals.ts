import { Board } from "../grid/board";
import { dxOf, dyOf } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Ints, newInts } from "../target/arrays";
import { lesser } from "../target/integers";

// The two diagonal axes. A path that runs along one brushes the corners `*` on either side of it, and may have to
// turn there. It never has to at the other axis's corners, which it would meet head on.
//   falling:  . . #      rising:  # . .
//             . * .               . * .
//             # . .               . . #
const FALLING: i32 = 1;
const RISING: i32 = 2;

/** The axes for which a cell lies at the convex corner of a wall. */
function cornerAxes(board: Board, cell: i32): i32 {
  if (!board.isCellFree(cell)) return 0;
  // Each mask is a corner of the neighborhood and the two cells beside it; only the corner is blocked.
  const around = board.neighborhood(cell);
  const isFalling = (around & 0b000100110) === 0b000100010 || (around & 0b011001000) === 0b010001000;
  const isRising = (around & 0b000001011) === 0b000001010 || (around & 0b110100000) === 0b010100000;
  return (isFalling ? FALLING : 0) | (isRising ? RISING : 0);
}

/** Whether a cell is free and lies at the convex corner of a wall. Shortest paths need to turn nowhere else. */
export function isSubgoal(board: Board, cell: i32): bool {
  return cornerAxes(board, cell) !== 0;
}

export function listSubgoals(board: Board): Ints {
  const points = new IntList();
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (isSubgoal(board, cell)) points.push(board.pointOf(cell));
  }
  return points.toInts();
}

/** The free cells that are not corners for an axis. */
function clearCells(board: Board, points: Ints, axis: i32): Board {
  const clear = new Board(board.width, board.height, 1);
  for (let i = 0; i < board.rows.words.length; i++) clear.rows.words[i] = board.rows.words[i];
  for (let i = 0; i < board.columns.words.length; i++) clear.columns.words[i] = board.columns.words[i];
  for (let vertex = 0; vertex < points.length; vertex++) {
    const x = xOf(points[vertex]);
    const y = yOf(points[vertex]);
    if ((cornerAxes(board, board.cellAt(x, y)) & axis) !== 0) clear.set(x, y, false);
  }
  return clear;
}

/** The subgoals as numbered vertices, and the scan that links any cell to those around it. */
export class Subgoals {
  /** The vertices that the last `link` found. */
  readonly linked: IntList = new IntList();
  /** Whether it stopped at its horizon anywhere. */
  cutShort: bool = false;

  private readonly falling: Board;
  private readonly rising: Board;
  /** Each subgoal cell's vertex. */
  private readonly vertices: Ints;

  constructor(
    private readonly space: Space,
    readonly points: Ints,
  ) {
    const board = space.board;
    const vertices = newInts(board.cellCount);
    for (let vertex = 0; vertex < points.length; vertex++) {
      vertices[board.cellAt(xOf(points[vertex]), yOf(points[vertex]))] = vertex;
    }
    this.falling = clearCells(board, points, FALLING);
    this.rising = clearCells(board, points, RISING);
    this.vertices = vertices;
  }

  /**
   * Finds the subgoals, up to `horizon` cells away, at which a path from a point may first have to turn: the nearest
   * in each straight line, and in each quadrant those of its axis that have no other such on any shortest way there.
   * A path that only `passes` the point turns there too, so it leaves along no other axis than the point's own.
   */
  link(point: i32, horizon: i32, passes: bool): void {
    const x = xOf(point);
    const y = yOf(point);
    this.linked.clear();
    this.cutShort = false;
    for (let direction = 0; direction < 8; direction++) {
      const dx = dxOf(direction);
      const dy = dyOf(direction);
      const clear = dx === dy ? this.falling : this.rising;
      if (direction < 4) {
        const run = lesser(freeRun(this.falling, x, y, dx, dy, horizon), freeRun(this.rising, x, y, dx, dy, horizon));
        if (run < horizon) this.addIfSubgoal(x + dx * (run + 1), y + dy * (run + 1));
        else this.cutShort = true;
      } else if (!passes || !clear.isFree(x, y)) {
        this.linkQuadrant(clear, x, y, dx, dy, horizon);
      }
    }
  }

  bytes(): f64 {
    return 2 * this.falling.bytes() + 4.0 * (this.vertices.length + this.points.length);
  }

  /** Each scan off the diagonal may go only as far as those before it did. */
  private linkQuadrant(clear: Board, x: i32, y: i32, dx: i32, dy: i32, horizon: i32): void {
    const board = this.space.board;
    let across = freeRun(clear, x, y, dx, 0, horizon);
    let down = freeRun(clear, x, y, 0, dy, horizon);
    if (across === horizon || down === horizon) this.cutShort = true;
    for (let steps = 0; board.isFree(x + dx, y) && board.isFree(x, y + dy); steps++) {
      if (steps === horizon) {
        this.cutShort = true;
        return;
      }
      x += dx;
      y += dy;
      if (!clear.isFree(x, y)) {
        this.addIfSubgoal(x, y);
        return;
      }
      if (across > 0) across = this.scan(clear, x, y, dx, 0, across);
      if (down > 0) down = this.scan(clear, x, y, 0, dy, down);
    }
  }

  /** Returns how many clear cells follow, `most` at most, and links a subgoal that ends them within that. */
  // @inline
  private scan(clear: Board, x: i32, y: i32, dx: i32, dy: i32, most: i32): i32 {
    const run = freeRun(clear, x, y, dx, dy, most);
    if (run < most) this.addIfSubgoal(x + dx * (run + 1), y + dy * (run + 1));
    return run;
  }

  /** For a cell that is not clear. */
  private addIfSubgoal(x: i32, y: i32): void {
    const board = this.space.board;
    if (board.isFree(x, y)) this.linked.push(this.vertices[board.cellAt(x, y)]);
  }
}

/** How many free cells follow in a straight line, `most` at most. */
function freeRun(board: Board, x: i32, y: i32, dx: i32, dy: i32, most: i32): i32 {
  const plane = dx !== 0 ? board.rows : board.columns;
  return lesser(plane.freeRun(dx !== 0 ? plane.bitAt(x, y) : plane.bitAt(y, x), dx + dy, most), most);
}
