import { NOWHERE, directionOf, dxOf, dyOf, isDiagonal, opposite } from "../grid/direction";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Shorts, newShorts, resizedShorts } from "../target/arrays";
import { greater, lesser, lowestBit } from "../target/integers";

/**
 * The table of JPS+: for each cell and direction, the distance to the next jump point, or minus the number of
 * steps before a wall. A diagonal's jump points are the cells from which a straight one can be seen.
 */
export class JumpTable {
  private readonly stale: IntList = new IntList();
  private allStale: bool = true;
  /** Entries rewritten in this repair. */
  private work: i32 = 0;

  constructor(
    private readonly space: Space,
    public distances: Shorts,
  ) {}

  static build(space: Space): JumpTable {
    const table = new JumpTable(space, newShorts(space.board.cellCount << 3));
    table.mend();
    return table;
  }

  copyFor(space: Space): JumpTable {
    const copy = new JumpTable(space, resizedShorts(this.distances, this.distances.length));
    copy.allStale = false;
    return copy;
  }

  // @inline
  distance(cell: i32, direction: i32): i32 {
    return this.distances[(cell << 3) | direction];
  }

  /** A cell's entries depend on the cells up to two away, and on the next entry along the line. */
  invalidate(left: i32, top: i32, right: i32, bottom: i32): void {
    const board = this.space.board;
    if (this.stale.length + (right - left + 5) * (bottom - top + 5) > board.cellCount >> 2) this.allStale = true;
    if (this.allStale) return;
    for (let y = greater(top - 2, 0); y <= lesser(bottom + 2, board.height - 1); y++) {
      for (let x = greater(left - 2, 0); x <= lesser(right + 2, board.width - 1); x++) {
        this.stale.push(board.cellAt(x, y));
      }
    }
  }

  mend(): void {
    const stale = this.stale;
    const cellCount = this.space.board.cellCount;
    const edited = stale.length;
    this.work = 0;
    // Straight entries come first. Where one gains or loses its jump point, the diagonals into that cell are stale.
    for (let direction = 0; direction < 8; direction++) {
      const count = isDiagonal(direction) ? stale.length : edited;
      for (let i = 0; i < count && !this.allStale; i++) {
        const cell = stale.items[i];
        this.propagate(i < edited ? cell : cell - this.space.offset(direction), direction);
        if (this.work > 4 * cellCount) this.allStale = true;
      }
    }
    if (this.allStale) this.fill();
    stale.clear();
    this.allStale = false;
  }

  /** An entry needs the next cell's entries first, so each pass runs against its directions. */
  private fill(): void {
    this.distances.fill(0);
    this.fillPass(0b00001100, 1);
    this.fillPass(0b00110011, -1);
    this.fillPass(0b11000000, 1);
  }

  private fillPass(directions: i32, step: i32): void {
    const cellCount = this.space.board.cellCount;
    for (let cell = step > 0 ? 0 : cellCount - 1; cell >= 0 && cell < cellCount; cell += step) {
      for (let moves = this.movesFrom(cell) & directions; moves !== 0; moves &= moves - 1) {
        const direction = lowestBit(moves);
        this.distances[(cell << 3) | direction] = this.compute(cell, direction) as i16;
      }
    }
  }

  // @inline
  private movesFrom(cell: i32): i32 {
    return this.space.board.isCellFree(cell) ? this.space.canonicalMoves(cell, NOWHERE) : 0;
  }

  /** Rewrites entries against the direction for as long as they change. */
  private propagate(cell: i32, direction: i32): void {
    const back = this.space.offset(opposite(direction));
    for (; cell >= 0 && cell < this.space.board.cellCount; cell += back) {
      const before = this.distance(cell, direction);
      const after = ((this.movesFrom(cell) >> direction) & 1) === 0 ? 0 : this.compute(cell, direction);
      if (after === before) return;
      this.distances[(cell << 3) | direction] = after as i16;
      this.work++;
      if (!isDiagonal(direction) && (after > 0 ? before <= 0 : before > 0)) this.stale.push(cell);
    }
  }

  /** For a legal move. */
  private compute(cell: i32, direction: i32): i32 {
    const space = this.space;
    const next = cell + space.offset(direction);
    const isJumpPoint = isDiagonal(direction)
      ? this.distance(next, directionOf(dxOf(direction), 0)) > 0 ||
        this.distance(next, directionOf(0, dyOf(direction))) > 0
      : hasForcedNeighbor(space, next, direction);
    if (isJumpPoint) return 1;
    const onward = this.distance(next, direction);
    return onward > 0 ? onward + 1 : onward - 1;
  }
}

// @inline
function hasForcedNeighbor(space: Space, cell: i32, heading: i32): bool {
  return (space.canonicalMoves(cell, heading) & ~(1 << heading)) !== 0;
}

/** Whether a straight jump can end at this free cell. */
export function isJumpPoint(space: Space, cell: i32): bool {
  for (let heading = 0; heading < 4; heading++) {
    if (hasForcedNeighbor(space, cell, heading) && space.board.isCellFree(cell - space.offset(heading))) return true;
  }
  return false;
}
