import { OVERSHOOT } from "../expanders/jumps";
import { EAST, NORTH, SOUTH, WEST, dxOf, dyOf, isDiagonal } from "../grid/direction";
import { Space } from "../grid/space";
import { Search } from "../search/search";
import { lesser, lowestBit, magnitude } from "../target/integers";
import { GoalBounds } from "./goal-bounds";
import { RepairableIndex } from "./index-base";
import { JumpTable } from "./jump-table";

/** JPS+: jumps are read from a table. With goal bounds, only those that can lead to the goal are taken. */
export class StoredJumps extends RepairableIndex {
  constructor(
    space: Space,
    private readonly table: JumpTable,
    readonly bounds: GoalBounds | null,
  ) {
    super(space);
  }

  expand(search: Search, node: i32): void {
    const board = this.space.board;
    const cell = search.nodes.keys[node];
    const g = search.nodes.g[node];
    const y = board.rowOf(cell);
    const x = cell - y * board.stride;
    for (let moves = this.movesAt(search, cell, search.nodes.heading(node)); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      if (isDiagonal(direction)) this.sweep(search, node, cell, x, y, g, direction);
      else this.jump(search, node, cell, x, y, g, direction);
    }
  }

  bytes(): f64 {
    const bounds = this.bounds;
    return 2.0 * this.table.distances.length + (bounds === null ? 0 : bounds.bytes());
  }

  fork(): RepairableIndex {
    const space = this.space.on(this.space.terrain);
    return this.passHistoryTo(new StoredJumps(space, this.table.copyFor(space), null));
  }

  protected invalidate(left: i32, top: i32, right: i32, bottom: i32): void {
    this.table.invalidate(left, top, right, bottom);
  }

  protected mend(): void {
    this.table.mend();
  }

  // @inline
  private movesAt(search: Search, cell: i32, heading: i32): i32 {
    const moves = this.space.canonicalMoves(cell, heading);
    const bounds = this.bounds;
    return bounds === null ? moves : bounds.toward(cell, moves, search.target.x, search.target.y);
  }

  /** The goal is not in the table, so each jump looks whether it passes it. */
  private jump(search: Search, parent: i32, cell: i32, x: i32, y: i32, g: f64, direction: i32): void {
    const dx = dxOf(direction);
    const dy = dyOf(direction);
    const goalX = search.target.x - x;
    const goalY = search.target.y - y;
    const toGoal = goalX * dy === goalY * dx ? goalX * dx + goalY * dy : 0;
    const distance = this.table.distance(cell, direction);
    if (toGoal > 0 && toGoal <= magnitude(distance)) this.reachGoal(search, parent, g, toGoal, direction);
    else if (distance > 0) this.land(search, parent, x + dx * distance, y + dy * distance, g, distance, direction);
  }

  private sweep(search: Search, parent: i32, cell: i32, x: i32, y: i32, g: f64, direction: i32): void {
    const space = this.space;
    const table = this.table;
    const dx = dxOf(direction);
    const dy = dyOf(direction);
    const across = dx > 0 ? EAST : WEST;
    const down = dy > 0 ? SOUTH : NORTH;
    const offset = space.offset(direction);
    const goalX = (search.target.x - x) * dx;
    const goalY = (search.target.y - y) * dy;
    let toGoalLine = lesser(goalX, goalY);
    // Like an online sweep, it leaves a node once it leads away. Bounds cover no such node, and prune the sweep anyway.
    const lastLine = this.bounds === null ? lesser(toGoalLine, 0) - OVERSHOOT : -0x7fffffff;
    while (true) {
      const distance = table.distance(cell, direction);
      if (toGoalLine > 0 && toGoalLine <= magnitude(distance)) {
        const last = goalX > goalY ? across : down;
        const rest = magnitude(goalX - goalY);
        if (rest <= magnitude(table.distance(cell + toGoalLine * offset, last))) {
          this.reachGoal(search, parent, g + space.diagonal * toGoalLine, rest, last);
          return;
        }
      }
      if (distance <= 0) return;
      toGoalLine -= distance;
      cell += distance * offset;
      x += distance * dx;
      y += distance * dy;
      g += space.diagonal * distance;
      if (toGoalLine < lastLine) {
        search.reach(parent, cell, x, y, g, direction);
        return;
      }
      const alongRow = table.distance(cell, across);
      if (alongRow > 0) this.land(search, parent, x + dx * alongRow, y, g, alongRow, across);
      const alongColumn = table.distance(cell, down);
      if (alongColumn > 0) this.land(search, parent, x, y + dy * alongColumn, g, alongColumn, down);
    }
  }

  /** A jump point from which no bounded move goes on is not worth queuing. */
  // @inline
  private land(search: Search, parent: i32, x: i32, y: i32, g: f64, distance: i32, heading: i32): void {
    const cell = this.space.board.cellAt(x, y);
    if (this.bounds !== null && this.movesAt(search, cell, heading) === 0) return;
    search.reach(parent, cell, x, y, g + this.space.straight * distance, heading);
  }

  private reachGoal(search: Search, parent: i32, g: f64, distance: i32, heading: i32): void {
    const x = search.target.x;
    const y = search.target.y;
    search.reach(parent, this.space.board.cellAt(x, y), x, y, g + this.space.straight * distance, heading);
  }
}
