import { Bytes, Doubles, newBytes, newDoubles } from "../target/arrays";
import { Board } from "./board";
import { CostRange } from "./cost-range";
import { EditLog } from "./edit-log";
import { erode } from "./erosion";
import { pack } from "./point";

/** A map: its free cells, their costs and its blocked moves. The last two take no room until they are used. */
export class Terrain {
  readonly cells: Board;
  /** Each cell's last finite cost; empty while all are 1. */
  costs: Doubles = newDoubles(0);
  /** For each cell, the straight moves out of it that are blocked; empty until one is. */
  walls: Bytes = newBytes(0);
  wallCount: i32 = 0;
  /** Whether it was copied for an edit. That costs far less than filling it cell by cell. */
  isCopy: bool = false;
  /** Kept once an index asks for it. */
  log: EditLog | null = null;

  private range: CostRange | null = null;
  private readonly largeBoards: Board[] = [];

  /** Every cell starts blocked. */
  constructor(width: i32, height: i32) {
    this.cells = new Board(width, height, 1);
  }

  /** Where a unit of this size can stand. It follows later edits. */
  board(agentSize: i32): Board {
    const cells = this.cells;
    if (agentSize === 1) return cells;
    for (let i = 0; i < this.largeBoards.length; i++) {
      if (this.largeBoards[i].agentSize === agentSize) return this.largeBoards[i];
    }
    const board = new Board(cells.width, cells.height, agentSize);
    erode(board, cells, 0, 0, cells.width - 1, cells.height - 1);
    this.largeBoards.push(board);
    return board;
  }

  // @inline
  costOf(cell: i32): f64 {
    return this.costs.length === 0 ? 1 : this.costs[cell];
  }

  cheapest(): f64 {
    const range = this.range;
    return range === null ? 1 : range.cheapest();
  }

  dearest(): f64 {
    const range = this.range;
    return range === null ? 1 : range.dearest();
  }

  /** Frees or blocks a rectangle, giving it `cost` unless that is Infinity. Returns whether anything changed. */
  fill(left: i32, top: i32, right: i32, bottom: i32, free: bool, cost: f64): bool {
    if (cost !== 1 && cost < Infinity) this.allocateCosts();
    const cells = this.cells;
    const range = this.range;
    let changed = false;
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const cell = cells.cellAt(x, y);
        const repriced = cost < Infinity && cost !== this.costOf(cell);
        if (!repriced && cells.isCellFree(cell) === free) continue;
        changed = true;
        cells.set(x, y, free);
        if (repriced) this.costs[cell] = cost;
        if (range !== null) range.touch(cell);
      }
    }
    if (!changed) return false;
    for (let i = 0; i < this.largeBoards.length; i++) erode(this.largeBoards[i], cells, left, top, right, bottom);
    this.noteEdit(left, top, right, bottom);
    return true;
  }

  /** Fills one row of a new terrain from its cells' costs. */
  loadRow(y: i32, costs: Doubles): void {
    const cells = this.cells;
    for (let x = 0; x < cells.width; x++) {
      const cost = costs[x];
      if (cost === Infinity) continue;
      cells.flip(x, y);
      if (cost === 1) continue;
      this.allocateCosts();
      this.costs[cells.cellAt(x, y)] = cost;
    }
  }

  // @inline
  isMoveBlocked(cell: i32, direction: i32): bool {
    return this.wallCount > 0 && (((this.walls[cell] as i32) >> direction) & 1) !== 0;
  }

  /** Returns whether anything changed. */
  setMoveBlocked(x: i32, y: i32, direction: i32, blocked: bool): bool {
    const cell = this.cells.cellAt(x, y);
    if (this.isMoveBlocked(cell, direction) === blocked) return false;
    this.allocateWalls();
    this.walls[cell] = ((this.walls[cell] as i32) ^ (1 << direction)) as u8;
    this.wallCount += blocked ? 1 : -1;
    this.noteEdit(x, y, x, y);
    return true;
  }

  allocateCosts(): void {
    if (this.range !== null) return;
    const costs = newDoubles(this.cells.cellCount);
    costs.fill(1);
    this.range = new CostRange(this.cells, costs);
    this.costs = costs;
  }

  allocateWalls(): void {
    if (this.walls.length === 0) this.walls = newBytes(this.cells.cellCount);
  }

  editLog(): EditLog {
    if (this.log === null) this.log = new EditLog();
    return this.log as EditLog;
  }

  bytes(): f64 {
    let bytes = this.cells.bytes() + 8.5 * this.costs.length + this.walls.length;
    for (let i = 0; i < this.largeBoards.length; i++) bytes += this.largeBoards[i].bytes();
    return bytes;
  }

  private noteEdit(left: i32, top: i32, right: i32, bottom: i32): void {
    const log = this.log;
    if (log !== null) log.add(pack(left, top), pack(right, bottom));
  }
}
