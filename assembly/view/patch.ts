import { IntList } from "../collections/int-list";
import { Board } from "../map/board";
import { pack, xOf, yOf } from "../map/point";
import { countAllocation } from "../platform/arrays";
import { dearer, lesser } from "../platform/integers";
import { Cover } from "./cover";
import { Overlay } from "./overlay";
import { View } from "./view";

/** About what an entry of a hash table takes, with the smaller tables that it outgrows. */
const ENTRY_BYTES: i32 = 64;

/**
 * The overlay that a view has on. It is written into the view, so that searches read plain bits and costs, and it
 * stays there until another is wanted: the slices of one search, or the questions to one field, pay for it once.
 */
export class Patch {
  /** The serial of the overlay that it was made from, or 0 for none. */
  serial: f64 = 0;
  /** Where a unit stands that does not otherwise fit, or -1. */
  unit: i32 = -1;
  /** How many cells it blocks, and how many it frees besides those under the unit. */
  closings: i32 = 0;
  openings: i32 = 0;
  dearestPenalty: f64 = 0;
  /** A copy of the overlay, with no unit. */
  readonly worn: Overlay = new Overlay();
  /** The places that `worn` has changed. */
  readonly cover: Cover = new Cover();

  /** The cells that differ from the ground: first those of `worn`, then those under the unit. */
  private readonly flips: IntList = new IntList();
  private penalties: Map<i32, f64> | null = null;
  private penalized: Board | null = null;

  // @inline
  isEmpty(): bool {
    return this.unit < 0 && this.worn.size() === 0;
  }

  /** Whether the view is as it would be without it. */
  // @inline
  changesNothing(): bool {
    return this.unit < 0 && this.flips.length === 0 && this.dearestPenalty === 0;
  }

  changesPrices(): bool {
    return this.dearestPenalty > 0 || this.unit >= 0 || this.openings > 0;
  }

  // @inline
  penaltyAt(x: i32, y: i32): f64 {
    const penalized = this.penalized;
    if (penalized === null || !penalized.isFree(x, y)) return 0;
    return (this.penalties as Map<i32, f64>).get(pack(x, y)) as f64;
  }

  /** Units that ask one after another often avoid the same cells, and then only the unit is changed. */
  putOn(view: View, overlay: Overlay): void {
    this.removeUnit(view);
    if (!overlay.equals(this.worn)) {
      this.takeOff(view);
      this.applyLists(view, overlay);
    }
    // A unit on blocked cells stands at the cheapest price, which the lists may have changed.
    view.measure();
    this.moveUnit(view, overlay.unit);
    this.serial = overlay.serial;
  }

  moveUnit(view: View, unit: i32): void {
    this.removeUnit(view);
    if (unit >= 0 && !view.isFree(unit)) this.placeUnit(view, unit);
  }

  takeOff(view: View): void {
    const worn = this.worn;
    const penalized = this.penalized;
    this.removeUnit(view);
    this.closings = 0;
    this.openings = 0;
    this.dearestPenalty = 0;
    this.serial = 0;
    for (let i = 0; penalized !== null && i < worn.penalized.length; i++) {
      const point = worn.penalized.items[i];
      if (penalized.isFree(xOf(point), yOf(point))) penalized.flip(xOf(point), yOf(point));
    }
    this.restore(view, 0);
    this.refreshAll(view, this.flips);
    this.refreshAll(view, worn.penalized);
    this.cover.clear();
    this.flips.clear();
    worn.clear();
  }

  private applyLists(view: View, overlay: Overlay): void {
    const worn = this.worn;
    worn.assign(overlay);
    for (let i = 0; i < worn.avoided.length; i++) this.set(view, worn.avoided.items[i], false);
    this.closings = this.flips.length;
    for (let i = 0; i < worn.freed.length; i++) this.set(view, worn.freed.items[i], true);
    this.openings = this.flips.length - this.closings;
    if (worn.penalized.length > 0) this.addPenalties(view);
    this.refreshAll(view, this.flips);
    this.refreshAll(view, worn.penalized);
  }

  private addPenalties(view: View): void {
    if (this.penalized === null) this.penalized = new Board(view.board.width, view.board.height);
    const penalized = this.penalized as Board;
    const penalties = new Map<i32, f64>();
    countAllocation(ENTRY_BYTES * (this.worn.penalized.length + 4));
    this.penalties = penalties;
    for (let i = 0; i < this.worn.penalized.length; i++) {
      const point = this.worn.penalized.items[i];
      const sum = this.penaltyAt(xOf(point), yOf(point)) + this.worn.penalties.items[i];
      penalties.set(point, sum);
      if (!penalized.isFree(xOf(point), yOf(point))) penalized.flip(xOf(point), yOf(point));
      this.dearestPenalty = dearer(this.dearestPenalty, sum);
    }
  }

  private placeUnit(view: View, unit: i32): void {
    const right = xOf(unit) + view.size - 1;
    const bottom = yOf(unit) + view.size - 1;
    if (!view.layout.contains(right, bottom)) return;
    this.unit = unit;
    for (let y = yOf(unit); y <= bottom; y++) for (let x = xOf(unit); x <= right; x++) this.set(view, pack(x, y), true);
    view.refresh(xOf(unit), yOf(unit), right, bottom, null);
  }

  private removeUnit(view: View): void {
    const unit = this.unit;
    if (unit < 0) return;
    this.unit = -1;
    this.restore(view, this.closings + this.openings);
    this.flips.length = this.closings + this.openings;
    const right = lesser(xOf(unit) + view.size, view.board.width) - 1;
    view.refresh(xOf(unit), yOf(unit), right, lesser(yOf(unit) + view.size, view.board.height) - 1, null);
  }

  private refreshAll(view: View, points: IntList): void {
    for (let i = 0; i < points.length; i++) {
      const point = points.items[i];
      view.refresh(xOf(point), yOf(point), xOf(point), yOf(point), this.cover);
    }
  }

  private set(view: View, point: i32, isFree: bool): void {
    if (view.cells.isFree(xOf(point), yOf(point)) === isFree) return;
    this.flips.push(point);
    view.cells.flip(xOf(point), yOf(point));
  }

  private restore(view: View, first: i32): void {
    for (let i = first; i < this.flips.length; i++) view.cells.flip(xOf(this.flips.items[i]), yOf(this.flips.items[i]));
  }
}

/** Stands in for the patch of a view that has never had one on, so that a small grid allocates little. */
export const NO_PATCH: Patch = new Patch();
