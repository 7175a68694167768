import { Board } from "../grid/board";
import { dxOf, dyOf } from "../grid/direction";
import { pack, xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Ints, newInts } from "../target/arrays";
import { lesser } from "../target/integers";

/** Whether a cell is free and lies at the convex corner of a wall. Shortest paths need to turn nowhere else. */
export function isSubgoal(board: Board, cell: i32): bool {
  if (!board.isCellFree(cell)) return false;
  // Each mask is a corner of the neighborhood and the two cells beside it; only the corner is blocked.
  const around = board.neighborhood(cell);
  return (
    (around & 0b000001011) === 0b000001010 ||
    (around & 0b000100110) === 0b000100010 ||
    (around & 0b011001000) === 0b010001000 ||
    (around & 0b110100000) === 0b010100000
  );
}

export function listSubgoals(board: Board): Ints {
  const points = new IntList();
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (isSubgoal(board, cell)) points.push(board.pointOf(cell));
  }
  return points.toInts();
}

/** The subgoals as numbered vertices, and the scan that links any cell to those around it. */
export class Subgoals {
  /** The vertices that the last `link` found. */
  readonly linked: IntList = new IntList();
  /** Whether it stopped at its horizon anywhere. */
  cutShort: bool = false;

  /** The free cells that are not subgoals. */
  private readonly clear: Board;
  /** Each cell's vertex, plus 1. */
  private readonly vertices: Ints;

  constructor(
    private readonly space: Space,
    readonly points: Ints,
  ) {
    const board = space.board;
    const clear = new Board(board.width, board.height, 1);
    const vertices = newInts(board.cellCount);
    for (let i = 0; i < board.rows.words.length; i++) clear.rows.words[i] = board.rows.words[i];
    for (let i = 0; i < board.columns.words.length; i++) clear.columns.words[i] = board.columns.words[i];
    for (let vertex = 0; vertex < points.length; vertex++) {
      clear.set(xOf(points[vertex]), yOf(points[vertex]), false);
      vertices[board.cellAt(xOf(points[vertex]), yOf(points[vertex]))] = vertex + 1;
    }
    this.clear = clear;
    this.vertices = vertices;
  }

  /** The vertex at a point, or -1. */
  // @inline
  vertexAt(point: i32): i32 {
    return this.vertices[this.clear.cellAt(xOf(point), yOf(point))] - 1;
  }

  /**
   * Finds the subgoals, up to `horizon` cells away, that a point reaches at octile distance with no other subgoal
   * on any such way. Each scan off a diagonal may go only as far as those before it did.
   */
  link(point: i32, horizon: i32): void {
    const board = this.space.board;
    const x = xOf(point);
    const y = yOf(point);
    this.linked.clear();
    this.cutShort = false;
    const east = this.scan(x, y, 1, 0, horizon);
    const west = this.scan(x, y, -1, 0, horizon);
    const south = this.scan(x, y, 0, 1, horizon);
    const north = this.scan(x, y, 0, -1, horizon);
    if (east === horizon || west === horizon || south === horizon || north === horizon) this.cutShort = true;
    for (let direction = 4; direction < 8; direction++) {
      const dx = dxOf(direction);
      const dy = dyOf(direction);
      let across = dx > 0 ? east : west;
      let down = dy > 0 ? south : north;
      let atX = x;
      let atY = y;
      for (let steps = 0; board.isFree(atX + dx, atY) && board.isFree(atX, atY + dy); steps++) {
        if (steps === horizon) {
          this.cutShort = true;
          break;
        }
        atX += dx;
        atY += dy;
        if (!this.clear.isFree(atX, atY)) {
          this.addIfSubgoal(atX, atY);
          break;
        }
        if (across > 0) across = this.scan(atX, atY, dx, 0, across);
        if (down > 0) down = this.scan(atX, atY, 0, dy, down);
      }
    }
  }

  bytes(): f64 {
    return this.clear.bytes() + 4.0 * (this.vertices.length + this.points.length);
  }

  /** Returns how many clear cells follow, `most` at most, and links a subgoal that ends them within that. */
  // @inline
  private scan(x: i32, y: i32, dx: i32, dy: i32, most: i32): i32 {
    const plane = dx !== 0 ? this.clear.rows : this.clear.columns;
    const run = plane.freeRun(dx !== 0 ? plane.bitAt(x, y) : plane.bitAt(y, x), dx + dy, most);
    if (run < most) this.addIfSubgoal(x + dx * (run + 1), y + dy * (run + 1));
    return lesser(run, most);
  }

  /** For a cell that is not clear. */
  // @inline
  private addIfSubgoal(x: i32, y: i32): void {
    if (this.space.board.isFree(x, y)) this.linked.push(this.vertexAt(pack(x, y)));
  }
}
