// Where a straight jump must stop: at a wall, at a forced neighbor, or at a rough place, whose 3 × 3 holds two costs
// or a mark. There is a plane of bits for each direction, set where a jump may pass. The planes for west and north
// are mirrored and those for south and north transposed, so that every jump is the same count of trailing ones.
import { lowBits, mirrorBits, transposeBits, writeBits } from "../map/bits";
import { Board } from "../map/board";
import { EAST, NORTH, NOWHERE, SOUTH, WEST, dxOf, dyOf, writeSteps } from "../map/direction";
import { TILE } from "../map/pages";
import { Bytes, Ints, newInts, resizedBytes } from "../platform/arrays";
import { NO_BYTES } from "../platform/empty";
import { lesser, lowestBit } from "../platform/integers";
import { Landings, NO_LANDINGS } from "./landings";
import { Rule, moveTable } from "./movement";
import { mayPricesVary } from "./prices";
import { roughMoves } from "./rough-moves";
import { Tiles } from "./tiles";
import { View } from "./view";

/** Room for a whole word around each plane. */
const PLANE_MARGIN: i32 = 64;
/** A grid that is searched once and dropped should not pay for keeping landings, so the first few are not kept. */
const UNKEPT_SCANS: i32 = 128;
const AXIS_SIZE: i32 = 9;
/** The bits of a neighborhood but its center. */
const AROUND: i32 = 0b111101111;

/** The rows of a tile for jumps south, then for jumps north. */
const verticalRows = newInts(2 * TILE);
const columns = newInts(TILE);

/** Tiles are worked out when a jump first comes to them. Until then their bits are all 0, which stops it. */
export class StopPlanes {
  readonly words: Ints;
  readonly tiles: Tiles;
  landings: Landings = NO_LANDINGS;
  /** Null while no place has been rough. */
  rough: Board | null = null;

  /** For each plane, the bit of (0, 0) and then what a step in each direction adds. */
  private readonly axes: Ints;
  private scans: i32 = 0;
  /** For each rough place and heading, its moves; 0 until they are worked out. */
  private moves: Bytes = NO_BYTES;
  /** Turns the bits of a 3 × 3 into directions. */
  private directions: Bytes = NO_BYTES;

  constructor(readonly view: View) {
    const width = view.board.width;
    const height = view.board.height;
    this.tiles = new Tiles(view.layout);
    const axes = newInts(4 * AXIS_SIZE);
    let end = PLANE_MARGIN;
    for (let direction = 0; direction < 4; direction++) {
      const isRow = dyOf(direction) === 0;
      const length = isRow ? width : height;
      const perX = isRow ? dxOf(direction) : length + 1;
      const perY = isRow ? length + 1 : dyOf(direction);
      axes[AXIS_SIZE * direction] = end + (direction >= WEST ? length - 1 : 0);
      writeSteps(axes, AXIS_SIZE * direction + 1, perX, perY);
      end += (length + 1) * (isRow ? height : width) + PLANE_MARGIN;
    }
    this.axes = axes;
    this.words = newInts((end >> 5) + 2);
  }

  // @inline
  bitAt(direction: i32, x: i32, y: i32): i32 {
    return this.axes[AXIS_SIZE * direction] + x * this.bitStep(direction, EAST) + y * this.bitStep(direction, SOUTH);
  }

  /** What a step adds to a place's bit in the plane of a direction. */
  // @inline
  bitStep(direction: i32, step: i32): i32 {
    return this.axes[AXIS_SIZE * direction + 1 + step];
  }

  /** Call before each scan. Returns whether its landings are to be kept. */
  // @inline
  countScan(): bool {
    if (this.scans < UNKEPT_SCANS && ++this.scans === UNKEPT_SCANS)
      this.landings = new Landings(this.view.layout, this.view.ownPatch().cover);
    return this.scans === UNKEPT_SCANS;
  }

  /** Works out the tile of a place, unless it is known. */
  // @inline
  reveal(x: i32, y: i32): void {
    if (!this.tiles.has(x, y)) this.build(x & ~(TILE - 1), y & ~(TILE - 1));
  }

  // @inline
  isRoughAt(x: i32, y: i32): bool {
    this.reveal(x, y);
    const rough = this.rough;
    return rough !== null && rough.isFree(x, y);
  }

  /** Of some moves from a rough place, those that lead to other rough ones. */
  // @inline
  towardRough(x: i32, y: i32, moves: i32): i32 {
    const isAtTileEdge = lesser((x + 1) & (TILE - 1), (y + 1) & (TILE - 1)) < 2;
    for (let rest = isAtTileEdge ? moves : 0; rest !== 0; rest &= rest - 1)
      this.reveal(x + dxOf(lowestBit(rest)), y + dyOf(lowestBit(rest)));
    const rough = this.rough as Board;
    return moves & (this.directions[(NOWHERE << 9) | rough.neighborhood(rough.cellAt(x, y))] as i32);
  }

  /** The moves that a cheapest path may go on with from a rough place. */
  // @inline
  movesAtRough(cell: i32, heading: i32): i32 {
    if (heading >= NOWHERE) return this.view.movesAt(cell, false);
    // The way back is never one of them, so its bit tells a known set from an unknown one.
    const back = 1 << (heading ^ 2);
    if (this.moves[8 * cell + heading] === 0)
      this.moves[8 * cell + heading] = (roughMoves(this.view, cell, heading) | back) as u8;
    return (this.moves[8 * cell + heading] as i32) ^ back;
  }

  /** Follows a change of the places in a rectangle. The landings must be told too. */
  refresh(left: i32, top: i32, right: i32, bottom: i32): void {
    for (let y = top; y <= bottom; y = (y | (TILE - 1)) + 1) {
      for (let x = left; x <= right; x = (x | (TILE - 1)) + 1) {
        if (this.tiles.has(x, y)) this.derive(x, y, lesser(right, x | (TILE - 1)), lesser(bottom, y | (TILE - 1)));
      }
    }
  }

  bytes(): f64 {
    return 4.0 * this.words.length + (this.landings === NO_LANDINGS ? 0 : this.landings.bytes()) + this.moves.length;
  }

  private build(left: i32, top: i32): void {
    const board = this.view.board;
    this.view.reveal(left, top);
    this.derive(left, top, lesser(left + TILE, board.width) - 1, lesser(top + TILE, board.height) - 1);
    this.tiles.add(left, top);
  }

  /** For a rectangle inside one tile. */
  private derive(left: i32, top: i32, right: i32, bottom: i32): void {
    const view = this.view;
    const board = view.board;
    const words = this.words;
    const width = right - left + 1;
    const height = bottom - top + 1;
    const cutsCorners = view.rule < Rule.NoCornerCutting;
    const varies = view.costs.length > 0 && mayPricesVary(view, left - 1, top - 1, right + 1, bottom + 1);
    const mayBeRough = varies || view.marks.length > 0 || this.rough !== null;
    let northwest = board.read(left - 1, top - 1);
    let north = board.read(left, top - 1);
    let northeast = board.read(left + 1, top - 1);
    let west = board.read(left - 1, top);
    let here = board.read(left, top);
    let east = board.read(left + 1, top);
    for (let y = top; y <= bottom; y++) {
      const southwest = board.read(left - 1, y + 1);
      const south = board.read(left, y + 1);
      const southeast = board.read(left + 1, y + 1);
      const smooth = mayBeRough ? here & ~this.markRough(left, y, width, here & lowBits(width), varies) : here;
      // Going east, stop at `*`: the place `f` has no cheaper way in than through it.
      //   cutting corners:  . # f      otherwise:  # f
      //                     > * .                  > *
      const forcedEast = cutsCorners
        ? (northeast & ~north) | (southeast & ~south)
        : (north & ~northwest) | (south & ~southwest);
      const forcedWest = cutsCorners
        ? (northwest & ~north) | (southwest & ~south)
        : (north & ~northeast) | (south & ~southeast);
      const forcedSouth = cutsCorners
        ? (southwest & ~west) | (southeast & ~east)
        : (west & ~northwest) | (east & ~northeast);
      const forcedNorth = cutsCorners
        ? (northwest & ~west) | (northeast & ~east)
        : (west & ~southwest) | (east & ~southeast);
      writeBits(words, this.bitAt(EAST, left, y), width, smooth & ~forcedEast);
      writeBits(words, this.bitAt(WEST, right, y), width, mirrorBits(smooth & ~forcedWest, width));
      verticalRows[y - top] = smooth & ~forcedSouth;
      verticalRows[TILE + bottom - y] = smooth & ~forcedNorth;
      northwest = west;
      north = here;
      northeast = east;
      west = southwest;
      here = south;
      east = southeast;
    }
    view.map.work += width + height;
    if (view.rule === Rule.Never) return;
    transposeBits(verticalRows, 0, width, height, columns);
    for (let x = 0; x < width; x++) writeBits(words, this.bitAt(SOUTH, left + x, top), height, columns[x]);
    transposeBits(verticalRows, TILE, width, height, columns);
    for (let x = 0; x < width; x++) writeBits(words, this.bitAt(NORTH, left + x, bottom), height, columns[x]);
  }

  /** Finds the rough ones among the `free` places of a row, and forgets their moves. */
  private markRough(left: i32, y: i32, width: i32, free: i32, varies: bool): i32 {
    const view = this.view;
    const isMarked = view.marks.length > 0;
    const first = view.board.cellAt(left, y);
    let found = 0;
    for (; free !== 0 && (varies || isMarked); free &= free - 1) {
      const cell = first + lowestBit(free);
      if (!(isMarked && view.marks[cell] !== 0) && !(varies && this.hasTwoCosts(cell))) continue;
      if (this.rough === null) this.makeRoomForRough();
      found |= free & -free;
      for (let heading = 0; heading < 8; heading++) this.moves[8 * cell + heading] = 0;
    }
    const rough = this.rough;
    if (rough !== null) rough.write(left, y, width, found);
    return found;
  }

  private hasTwoCosts(cell: i32): bool {
    const costs = this.view.costs;
    const stride = this.view.board.stride;
    const cost = costs[cell];
    let around = this.view.board.neighborhood(cell) & AROUND;
    for (let row = cell - stride - 1; around !== 0; row += stride, around >>= 3) {
      if ((around & 1) !== 0 && costs[row] !== cost) return true;
      if ((around & 2) !== 0 && costs[row + 1] !== cost) return true;
      if ((around & 4) !== 0 && costs[row + 2] !== cost) return true;
    }
    return false;
  }

  private makeRoomForRough(): void {
    const board = this.view.board;
    this.moves = resizedBytes(NO_BYTES, 8 * board.cellCount);
    this.directions = moveTable(Rule.Always);
    this.rough = new Board(board.width, board.height);
  }
}
