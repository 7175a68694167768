import { Bytes } from "../target/arrays";
import { greater, lesser, magnitude } from "../target/integers";
import { Board } from "./board";
import { NOWHERE, directionOf, dxOf, dyOf, isDiagonal, opposite } from "./direction";
import { Rule, moveTable } from "./movement";
import { Terrain } from "./terrain";

// Step lengths are whole numbers, so that sums are exact and equal paths really tie. This pair is √2 within 2e-12.
const ROOT_STRAIGHT: f64 = 470832;
const ROOT_DIAGONAL: f64 = 665857;
// For any other ratio: exact to ten decimals.
const DECIMAL_STRAIGHT: f64 = 1e10;

/** A terrain as one kind of unit moves over it: which steps are legal, and what they cost in the kernel's units. */
export class Space {
  board: Board;
  rule: Rule = Rule.NoCornerCutting;
  /** See `moveTable`. */
  moves: Bytes;
  diagonalCost: f64 = Math.SQRT2;
  straight: f64 = ROOT_STRAIGHT;
  diagonal: f64 = ROOT_DIAGONAL;
  cheapest: f64 = 1;
  /** Whether steps are multiplied by cell costs. If not, searches measure length, and every cell costs `cheapest`. */
  weighted: bool = false;
  private breaksTies: bool = false;

  constructor(public terrain: Terrain) {
    this.board = terrain.cells;
    this.moves = moveTable(Rule.NoCornerCutting);
  }

  configure(terrain: Terrain, rule: Rule, agentSize: i32, diagonalCost: f64): void {
    this.terrain = terrain;
    this.board = terrain.board(agentSize);
    if (rule !== this.rule) this.moves = moveTable(rule);
    this.rule = rule;
    this.diagonalCost = diagonalCost;
    this.straight = diagonalCost === Math.SQRT2 ? ROOT_STRAIGHT : DECIMAL_STRAIGHT;
    this.breakTies(this.breaksTies);
    const cheapest = terrain.cheapest();
    this.cheapest = cheapest < Infinity ? cheapest : 1;
    this.weighted = cheapest < terrain.dearest();
  }

  /**
   * Canonical ordering needs a diagonal to be longer than one straight step and shorter than two. Searches that
   * use it keep one unit away from those ends, which only chooses among paths that cost the same.
   */
  breakTies(breaksTies: bool): void {
    const straight = this.straight;
    const diagonal = straight === ROOT_STRAIGHT ? ROOT_DIAGONAL : Math.floor(this.diagonalCost * straight + 0.5);
    this.breaksTies = breaksTies;
    this.diagonal = breaksTies ? Math.min(Math.max(diagonal, straight + 1), 2 * straight - 1) : diagonal;
  }

  /** The same unit on another terrain. */
  on(terrain: Terrain): Space {
    const space = new Space(terrain);
    space.breaksTies = this.breaksTies;
    space.configure(terrain, this.rule, this.board.agentSize, this.diagonalCost);
    return space;
  }

  /** Allows for a blocked cell that is free for one query. */
  admit(cell: i32): void {
    const cost = this.terrain.costOf(cell);
    if (cost !== this.cheapest) this.weighted = true;
    if (cost < this.cheapest) this.cheapest = cost;
  }

  /** Whether all shortest paths are symmetric, as jump points need. */
  // @inline
  isUniform(): bool {
    return !this.weighted && this.terrain.wallCount === 0;
  }

  // @inline
  offset(direction: i32): i32 {
    return dyOf(direction) * this.board.stride + dxOf(direction);
  }

  // @inline
  length(direction: i32): f64 {
    return isDiagonal(direction) ? this.diagonal : this.straight;
  }

  // @inline
  stepCost(direction: i32, entered: i32): f64 {
    return this.weighted ? this.length(direction) * this.terrain.costs[entered] : this.length(direction);
  }

  /** The length of the shortest way over open ground, with diagonals. */
  // @inline
  octile(dx: i32, dy: i32): f64 {
    const across = magnitude(dx);
    const down = magnitude(dy);
    return this.straight * greater(across, down) + (this.diagonal - this.straight) * lesser(across, down);
  }

  /** A g-value as users count it. */
  toCost(g: f64): f64 {
    return (g / this.straight) * (this.weighted ? 1 : this.cheapest);
  }

  /** The highest g-value that may still be within a user's limit. */
  toLimit(maxCost: f64): f64 {
    if (maxCost === Infinity) return Infinity;
    const rounding = Math.abs(this.diagonal / this.straight - this.diagonalCost) + 1e-14;
    return ((maxCost + 1e-9) * (1 + rounding) * this.straight) / (this.weighted ? 1 : this.cheapest);
  }

  // @inline
  canonicalMoves(cell: i32, heading: i32): i32 {
    return this.moves[(heading << 9) | this.board.neighborhood(cell)];
  }

  /** The directions in which a unit can leave a cell. The cell itself need not be free. */
  // @inline
  movesFrom(cell: i32): i32 {
    const moves = this.canonicalMoves(cell, NOWHERE);
    return this.terrain.wallCount === 0 ? moves : this.withoutWalls(cell, moves, false);
  }

  /** The directions of the neighbors from which a unit can enter a cell. */
  // @inline
  movesInto(cell: i32): i32 {
    const moves = this.canonicalMoves(cell, NOWHERE);
    return this.terrain.wallCount === 0 ? moves : this.withoutWalls(cell, moves, true);
  }

  canStep(cell: i32, direction: i32, rule: Rule): bool {
    if (!isDiagonal(direction)) return this.canStepStraight(cell, direction);
    if (!this.board.isCellFree(cell + this.offset(direction))) return false;
    const across = directionOf(dxOf(direction), 0);
    const down = directionOf(0, dyOf(direction));
    return this.openRoutes(cell, across, down) + this.openRoutes(cell, down, across) >= rule;
  }

  // @inline
  private canStepStraight(cell: i32, direction: i32): bool {
    return this.board.isCellFree(cell + this.offset(direction)) && !this.terrain.isMoveBlocked(cell, direction);
  }

  private openRoutes(cell: i32, first: i32, second: i32): i32 {
    return this.canStepStraight(cell, first) && !this.terrain.isMoveBlocked(cell + this.offset(first), second) ? 1 : 0;
  }

  private withoutWalls(cell: i32, moves: i32, inward: bool): i32 {
    for (let direction = 0; direction < 8; direction++) {
      if (((moves >> direction) & 1) === 0) continue;
      const from = inward ? cell + this.offset(direction) : cell;
      if (!this.canStep(from, inward ? opposite(direction) : direction, this.rule)) moves ^= 1 << direction;
    }
    return moves;
  }
}
