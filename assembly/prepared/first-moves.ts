// A first-move table (SRC). For each source it holds the first move to every target, with targets in depth-first
// order and runs of one move compressed. A source's record is its number of runs, then `rank << 3 | move` for the
// first target of each run.
import { NOWHERE, dxOf, dyOf, isDiagonal } from "../grid/direction";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { IntList } from "../int-list";
import { Route } from "../path/route";
import { Search } from "../search/search";
import { Ints, newBytes, newInts } from "../target/arrays";
import { lesser, lowestBit, magnitude } from "../target/integers";
import { FloodPreparation } from "./flood";
import { Index } from "./index-base";
import { JumpTable } from "./jump-table";

const ANY_MOVE: i32 = 0xff;

/** The free cells in depth-first order, which keeps cells that are near each other mostly together. */
function depthFirstOrder(space: Space): IntList {
  const order = new IntList();
  const stack = new IntList();
  const visited = newBytes(space.board.cellCount);
  for (let root = 0; root < space.board.cellCount; root++) {
    if (space.board.isCellFree(root)) stack.push(root);
    while (stack.length > 0) {
      const cell = stack.pop();
      if (visited[cell] !== 0) continue;
      visited[cell] = 1;
      order.push(cell);
      for (let moves = space.canonicalMoves(cell, NOWHERE); moves !== 0; moves &= moves - 1) {
        const neighbor = cell + space.offset(lowestBit(moves));
        if (visited[neighbor] === 0) stack.push(neighbor);
      }
    }
  }
  return order;
}

export class FirstMovePreparation extends FloodPreparation {
  static create(space: Space): FirstMovePreparation {
    const order = depthFirstOrder(space);
    return new FirstMovePreparation(space, order, order, true);
  }

  /** A run goes on for as long as one move is optimal for all of its targets. */
  protected record(): void {
    const payload = this.payload;
    const header = payload.length;
    payload.push(0);
    let runStart = 0;
    let shared = ANY_MOVE;
    for (let rank = 0; rank < this.cells.length; rank++) {
      const moves: i32 = this.firstMoves[this.cells.items[rank]];
      if (moves === 0) continue;
      if ((shared & moves) === 0) {
        payload.push((runStart << 3) | lowestBit(shared));
        runStart = rank;
        shared = ANY_MOVE;
      }
      shared &= moves;
    }
    payload.push((runStart << 3) | lowestBit(shared));
    payload.items[header] = payload.length - header - 1;
  }
}

/**
 * Follows first moves to the goal, with a node at each turn. They are those of canonical paths, which cannot turn
 * before the next jump point or the goal's line, so it takes a binary search per jump and not per step.
 */
export class FirstMoves extends Index {
  private readonly ranks: Ints;
  /** Where each cell's runs start; 0 for a blocked cell. */
  private readonly records: Ints;
  private readonly jumps: JumpTable;

  private constructor(space: Space) {
    super(space);
    this.ranks = newInts(space.board.cellCount);
    this.records = newInts(space.board.cellCount);
    this.jumps = JumpTable.build(space);
    this.needsRegions = true;
  }

  /** Null if the payload does not fit the board. */
  static load(space: Space, payload: Ints): FirstMoves | null {
    const index = new FirstMoves(space);
    const order = depthFirstOrder(space);
    let place = 0;
    for (let rank = 0; rank < order.length; rank++) {
      const cell = order.items[rank];
      const runs = place < payload.length ? payload[place++] : 0;
      if (runs < 1 || runs > payload.length - place) return null;
      index.ranks[cell] = rank;
      index.records[cell] = place;
      // A cell with no moves is never asked about; any other must name only legal ones.
      const legal = space.canonicalMoves(cell, NOWHERE);
      for (const end = place + runs; place < end; place++) {
        if (legal !== 0 && ((legal >> (payload[place] & 7)) & 1) === 0) return null;
      }
    }
    return place === payload.length ? index : null;
  }

  expand(search: Search, node: i32): void {
    const space = this.space;
    const goal = space.board.cellAt(search.target.x, search.target.y);
    const wanted = (this.ranks[goal] << 3) | 7;
    let cell = search.nodes.keys[node];
    // A node's heading is the move that leaves it, which was looked up on the way there.
    let direction = search.nodes.heading(node);
    if (direction === NOWHERE) direction = this.firstMove(cell, wanted);
    const offset = space.offset(direction);
    const from = space.board.pointOf(cell);
    const toGoal = stepsToGoalLine(search.target.x - xOf(from), search.target.y - yOf(from), direction);
    let steps = 0;
    let onward: i32;
    do {
      let jump = magnitude(this.jumps.distance(cell, direction));
      if (steps < toGoal) jump = lesser(jump, toGoal - steps);
      cell += jump * offset;
      steps += jump;
      onward = this.firstMove(cell, wanted);
    } while (onward === direction && cell !== goal);
    const x = xOf(from) + steps * dxOf(direction);
    const y = yOf(from) + steps * dyOf(direction);
    search.reach(node, cell, x, y, search.nodes.g[node] + space.length(direction) * steps, onward);
  }

  override connect(search: Search, _from: i32, to: i32, route: Route): void {
    route.lineTo(this.pointOf(search, to));
  }

  bytes(): f64 {
    return 24.0 * this.ranks.length + 4.0 * this.payload.length;
  }

  // @inline
  private firstMove(cell: i32, wanted: i32): i32 {
    const runs = this.payload;
    let run = this.records[cell];
    for (let count = runs[run - 1]; count > 1;) {
      const half = count >> 1;
      // Arithmetic, since a branch here would be mispredicted half of the time.
      run += half & ~((wanted - runs[run + half]) >> 31);
      count -= half;
    }
    return runs[run] & 7;
  }
}

/** How many steps in a direction lead level with a goal at this offset; 0 or less if it is not ahead. */
function stepsToGoalLine(dx: i32, dy: i32, direction: i32): i32 {
  const across = dx * dxOf(direction);
  const down = dy * dyOf(direction);
  return isDiagonal(direction) ? lesser(across, down) : across + down;
}
