import { IntList } from "../collections/int-list";
import { lowBits } from "../map/bits";
import { Board } from "../map/board";
import { Boxes } from "../map/boxes";
import { Changes } from "../map/changes";
import { NOWHERE, isDiagonal, stepTable } from "../map/direction";
import { GridMap } from "../map/grid-map";
import { Layout } from "../map/layout";
import { TILE } from "../map/pages";
import { pack, xOf, yOf } from "../map/point";
import { Bytes, Doubles, Ints, resizedDoubles, resizedInts } from "../platform/arrays";
import { NO_DOUBLES, NO_INTS } from "../platform/empty";
import { cheaper, dearer, greater, lesser, lowestBit } from "../platform/integers";
import { keepAwayReach } from "./clearance";
import { Cover } from "./cover";
import { erode, removeStraddling } from "./erosion";
import { ENTRY_SHIFT, LEAPS, deriveMarks } from "./exits";
import { Follower } from "./follower";
import { Ground } from "./ground";
import { Rule, moveTable, openLength } from "./movement";
import { Overlay } from "./overlay";
import { NO_PATCH, Patch } from "./patch";
import { DECIMAL_STRAIGHT, NEARLY_WHOLE, ROOT_DIAGONAL, ROOT_STRAIGHT, WIDE_SPREAD } from "./precision";
import { derivePrices } from "./prices";
import { Profile } from "./profile";
import { Regions } from "./regions";
import { StopPlanes } from "./stop-planes";
import { Tiles } from "./tiles";

const fitting = new IntList();
const affected = new Boxes();

/**
 * The map as one kind of unit sees it: the places where it fits, its steps, and their costs. Searches read nothing
 * else. A place is named by the unit's top-left cell.
 *
 * Call `catchUp` and then `wear` before reading it. Prices and marks are worked out a tile at a time, so also
 * `reveal` a place before reading those of its 3 × 3.
 */
export class View {
  readonly layout: Layout;
  readonly ground: Ground;
  readonly size: i32;
  readonly rule: Rule;
  /** See `moveTable`. */
  readonly moves: Bytes;
  /** The free cells, and the places where the unit fits. For a unit of one cell they are one board. */
  readonly cells: Board;
  readonly board: Board;
  patch: Patch = NO_PATCH;

  /** The lengths of steps, in the kernel's units. */
  readonly straight: f64;
  readonly trueDiagonal: f64;
  /**
   * Canonical ordering needs a diagonal to be longer than one straight step and shorter than two, and so does a path
   * that is not to zigzag. This keeps one unit away from those ends, which only chooses among paths that cost the same.
   */
  readonly diagonal: f64;

  /** Bounds on the prices of places. `cheapestPositive` leaves out those of 0. */
  cheapest: f64 = 1;
  cheapestPositive: f64 = 1;
  dearest: f64 = 1;
  /** Whether prices may differ. If not, all are `cheapest`. */
  isWeighted: bool = false;
  /** Whether any place may have a mark. */
  isIrregular: bool = false;
  /** For each place, its price and its mark (see exits.ts). Each is empty until it is needed, and then kept up. */
  costs: Doubles = NO_DOUBLES;
  marks: Ints = NO_INTS;

  /** The places whose arcs may have changed. It is kept once somebody asks. */
  private changes: Changes | null = null;
  private revealed: Tiles | null = null;
  private planes: StopPlanes | null = null;
  private labeling: Regions | null = null;
  private readonly follower: Follower;
  private readonly offsets: Ints;

  constructor(
    readonly map: GridMap,
    readonly profile: Profile,
  ) {
    const layout = map.layout;
    const ground = new Ground(map, profile);
    const isOwnMap = profile.size === 1 && ground.open === map.free;
    const cells = isOwnMap ? map.free.copy() : new Board(layout.width, layout.height);
    const rule = layout.isHex ? Rule.Always : profile.rule;
    const ratio = layout.isHex ? 1 : profile.diagonalCost;
    const straight = ratio === Math.SQRT2 || layout.isHex ? ROOT_STRAIGHT : DECIMAL_STRAIGHT;
    const diagonal = ratio === Math.SQRT2 ? ROOT_DIAGONAL : Math.floor(ratio * straight + 0.5);
    this.layout = layout;
    this.ground = ground;
    this.size = profile.size;
    this.rule = rule;
    this.moves = moveTable(rule);
    this.cells = cells;
    this.board = profile.size === 1 ? cells : new Board(layout.width, layout.height);
    this.offsets = stepTable(1, cells.stride);
    this.straight = straight;
    this.trueDiagonal = diagonal;
    this.diagonal = layout.isHex ? diagonal : cheaper(dearer(diagonal, straight + 1), 2 * straight - 1);
    this.follower = new Follower(ground, profile.size, isOwnMap);
  }

  /** Follows the map's edits, through about `effort` cells at most. Returns whether it is up to date. */
  // @inline
  catchUp(effort: i32): bool {
    return this.follower.isCurrent() || this.follower.advance(this, effort);
  }

  // @inline
  wear(overlay: Overlay): void {
    if (overlay.serial === this.patch.serial) return;
    if (overlay.size() === 0 && this.patch.isEmpty() && (overlay.unit < 0 || this.isFree(overlay.unit))) return;
    this.ownPatch().putOn(this, overlay);
  }

  /** The patch, to be changed. */
  ownPatch(): Patch {
    if (this.patch === NO_PATCH) this.patch = new Patch();
    return this.patch;
  }

  /** Takes off any overlay. */
  // @inline
  strip(): void {
    this.patch.serial = 0;
    if (this.patch.isEmpty()) return;
    this.patch.takeOff(this);
    this.measure();
  }

  // @inline
  reveal(x: i32, y: i32): void {
    const revealed = this.revealed;
    if (revealed === null) return;
    if (!revealed.has(x, y)) this.revealTile(revealed, x & ~(TILE - 1), y & ~(TILE - 1));
  }

  // @inline
  isFree(point: i32): bool {
    return this.board.isFree(xOf(point), yOf(point));
  }

  /** Whether all cheapest paths are as on an empty square grid with walls, as the tables and graphs need. */
  // @inline
  isUniform(): bool {
    return !this.isWeighted && !this.isIrregular;
  }

  /** Whether prices may differ with no overlay on. */
  hasMixedCosts(): bool {
    return this.follower.cheapest < this.follower.dearest + this.profile.keepAwayCost;
  }

  /** Whether paths of different shapes, or of different lengths, may cost the same or be lost in rounding. */
  hasCloseCalls(): bool {
    return this.hasWholeDiagonal() || (this.isWeighted && this.cheapest * WIDE_SPREAD < this.dearest);
  }

  hasWholeDiagonal(): bool {
    const ratio = this.trueDiagonal / this.straight;
    return !this.layout.isHex && (ratio < 1 + NEARLY_WHOLE || ratio > 2 - NEARLY_WHOLE);
  }

  // @inline
  offset(direction: i32): i32 {
    return this.offsets[direction];
  }

  // @inline
  length(direction: i32): f64 {
    return isDiagonal(direction) ? this.diagonal : this.straight;
  }

  // @inline
  trueLength(direction: i32): f64 {
    return isDiagonal(direction) ? this.trueDiagonal : this.straight;
  }

  /** The length of the shortest way over open ground, with diagonals. */
  // @inline
  octile(dx: i32, dy: i32): f64 {
    return openLength(Rule.Always, this.straight, this.diagonal, dx, dy);
  }

  // @inline
  priceOf(cell: i32): f64 {
    return this.isWeighted ? this.costs[cell] : this.cheapest;
  }

  /** The same for a point that may not have been revealed. */
  priceAt(point: i32): f64 {
    this.reveal(xOf(point), yOf(point));
    return this.priceOf(this.board.cellOf(point));
  }

  /** The moves that canonical paths go on with, where there are no marks and no changes of cost. */
  // @inline
  canonicalMoves(cell: i32, heading: i32): i32 {
    return this.moves[(heading << 9) | this.board.neighborhood(cell)];
  }

  /** The directions of the neighbors that a unit can step to, or with `backward` come from. The place need not be free. */
  // @inline
  movesAt(cell: i32, backward: bool): i32 {
    const moves = this.canonicalMoves(cell, NOWHERE);
    return this.isIrregular ? moves & ~this.barredAt(cell, backward) : moves;
  }

  /** If it `isIrregular`: the directions that the marks take from those, in the lowest byte. */
  // @inline
  barredAt(cell: i32, backward: bool): i32 {
    return this.marks[cell] >> (backward ? ENTRY_SHIFT : 0);
  }

  /** Whether `Arcs` may have more for a place than `movesAt` does. */
  // @inline
  hasLeaps(cell: i32): bool {
    return this.isIrregular && (this.marks[cell] & LEAPS) !== 0;
  }

  // @inline
  stopPlanes(): StopPlanes {
    if (this.planes === null) this.planes = new StopPlanes(this);
    return this.planes as StopPlanes;
  }

  // @inline
  regions(): Regions {
    if (this.labeling === null) this.labeling = new Regions(this);
    return this.labeling as Regions;
  }

  /** The same, if anybody has asked for them. */
  regionsInUse(): Regions | null {
    return this.labeling;
  }

  /** The places where steps or their costs have changed, for what is derived from this view. */
  changeLog(): Changes {
    if (this.changes === null) this.changes = new Changes();
    return this.changes as Changes;
  }

  /** Follows a change of these cells by an overlay. With a cover it is noted there, and no landings are given up. */
  refresh(left: i32, top: i32, right: i32, bottom: i32, cover: Cover | null): void {
    if (this.size > 1) this.fit(left, top, right, bottom, null);
    this.rederive(left, top, right, bottom, 0, null, cover);
  }

  /** Follows an edit of these cells. */
  update(left: i32, top: i32, right: i32, bottom: i32): void {
    const open = this.ground.open;
    this.ground.update(left, top, right, bottom);
    for (let y = top; y <= bottom && this.size > 1; y++) {
      for (let x = left; x <= right; x += 32) this.cells.write(x, y, lesser(32, right - x + 1), open.read(x, y));
    }
    this.fit(left, top, right, bottom, this.labeling);
    this.rederive(left, top, right, bottom, keepAwayReach(this.layout, this.profile), this.changes, null);
  }

  /** Works out the bounds on prices, and makes room for prices and marks once they are needed. */
  measure(): void {
    const patch = this.patch;
    const follower = this.follower;
    const extra = this.profile.keepAwayCost + patch.dearestPenalty;
    this.cheapest = follower.cheapest;
    this.cheapestPositive = follower.cheapestPositive;
    this.dearest = follower.dearest + extra;
    for (let i = 0; patch.openings > 0 && i < patch.worn.freed.length; i++) this.admit(patch.worn.freed.items[i]);
    this.isWeighted = this.cheapest < this.dearest;
    this.isIrregular = !this.layout.isPlain || this.map.barCount > 0 || this.map.links.all.length > 0;
    const needsCosts = this.isWeighted && this.costs.length === 0;
    const needsMarks = this.isIrregular && this.marks.length === 0;
    if (needsCosts) this.costs = resizedDoubles(NO_DOUBLES, this.board.cellCount);
    if (needsMarks) this.marks = resizedInts(NO_INTS, this.board.cellCount);
    if (!needsCosts && !needsMarks) return;
    this.revealed = new Tiles(this.layout);
    // Jumps read prices and marks wherever their planes are known.
    this.planes = null;
  }

  bytes(): f64 {
    const planes = this.planes;
    const labeling = this.labeling;
    const derived = (planes === null ? 0 : planes.bytes()) + (labeling === null ? 0 : labeling.bytes());
    return 3 * this.board.bytes() + 8.0 * this.costs.length + 4.0 * this.marks.length + derived;
  }

  /** Allows for a cell that is blocked, and that a path may enter all the same. */
  private admit(point: i32): void {
    if (this.ground.open.isFree(xOf(point), yOf(point))) return;
    const cost = this.size > 1 ? 1 : this.ground.costAt(xOf(point), yOf(point));
    this.cheapest = cheaper(this.cheapest, cost);
    this.dearest = dearer(this.dearest, cost + this.patch.dearestPenalty);
  }

  /** Works out where the unit fits over a rectangle of changed cells, and tells `regions` of each place that changes. */
  private fit(left: i32, top: i32, right: i32, bottom: i32, regions: Regions | null): void {
    const board = this.board;
    const size = this.size;
    const unit = this.patch.unit;
    top = greater(top - size + 1, 0);
    for (let x = greater(left - size + 1, 0); x <= right; x += 32) {
      const width = lesser(32, right - x + 1);
      erode(size === 1 ? this.ground.open : this.cells, size, x, width, top, bottom, fitting);
      removeStraddling(this.map, size, x, top, bottom, fitting);
      if (unit >= 0 && xOf(unit) >= x && xOf(unit) < x + width && yOf(unit) >= top && yOf(unit) <= bottom) {
        fitting.items[yOf(unit) - top] |= 1 << (xOf(unit) - x);
      }
      for (let y = top; y <= bottom; y++) {
        let changed = (board.read(x, y) ^ fitting.items[y - top]) & lowBits(width);
        for (; regions !== null && changed !== 0 && regions.isListening(); changed &= changed - 1) {
          board.flip(x + lowestBit(changed), y);
          regions.noteFlip(x + lowestBit(changed), y);
        }
        if (changed !== 0) board.write(x, y, width, fitting.items[y - top]);
      }
    }
  }

  /** Brings what is known around changed cells up to date, and fills `affected`. A cell can alter prices `reach` away. */
  private rederive(
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
    reach: i32,
    changes: Changes | null,
    cover: Cover | null,
  ): void {
    const revealed = this.revealed;
    const planes = this.planes;
    const margin = reach + 1;
    affected.clear();
    this.layout.addInside(
      affected,
      left - this.size + 1 - margin,
      top - this.size + 1 - margin,
      right + margin,
      bottom + margin,
    );
    for (let i = 0; i < affected.count; i++) {
      const firstX = affected.left(i);
      const firstY = affected.top(i);
      const lastX = affected.right(i);
      const lastY = affected.bottom(i);
      if (revealed !== null && revealed.touches(firstX - 1, firstY - 1, lastX + 1, lastY + 1)) {
        this.derive(firstX, firstY, lastX, lastY);
      }
      if (cover !== null) cover.add(this.layout, firstX, firstY, lastX, lastY);
      if (planes !== null) {
        planes.refresh(firstX, firstY, lastX, lastY);
        if (cover !== null) planes.landings.doubt();
        else planes.landings.noteChange(firstX, firstY, lastX, lastY);
      }
      if (changes !== null) this.noteChange(changes, firstX, firstY, lastX, lastY);
    }
  }

  /** The arcs at the far end of a link change with the place at its near end. */
  private noteChange(changes: Changes, left: i32, top: i32, right: i32, bottom: i32): void {
    const links = this.map.links;
    changes.note(left, top, right, bottom);
    for (let y = top; y <= bottom && links.all.length > 0; y++) {
      for (let x = left; x <= right; x++) {
        for (let side = 0; side < 2; side++) {
          let link = links.first(pack(x, y), side > 0);
          while (link !== null) {
            const far = link.far(side > 0);
            changes.note(xOf(far), yOf(far), xOf(far), yOf(far));
            link = link.next(side > 0);
          }
        }
      }
    }
  }

  private revealTile(revealed: Tiles, left: i32, top: i32): void {
    const right = lesser(left + TILE, this.board.width - 1);
    this.derive(greater(left - 1, 0), greater(top - 1, 0), right, lesser(top + TILE, this.board.height - 1));
    revealed.add(left, top);
  }

  private derive(left: i32, top: i32, right: i32, bottom: i32): void {
    if (this.costs.length > 0) derivePrices(this, left, top, right, bottom);
    if (this.marks.length > 0) deriveMarks(this, left, top, right, bottom);
    this.map.work += (right - left + 1) * (bottom - top + 1);
  }
}
