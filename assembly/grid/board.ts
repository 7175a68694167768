import { IntList } from "../int-list";
import { BitPlane } from "./bit-plane";
import { Rule } from "./movement";
import { pack } from "./point";
import { Regions } from "./regions";

/** Where a unit of one size can stand: a bit for each cell, by rows and again by columns. */
export class Board {
  readonly rows: BitPlane;
  readonly columns: BitPlane;
  /** A cell's number is `y * stride + x`, and less than `cellCount`. */
  readonly stride: i32;
  readonly cellCount: i32;
  /** While this is set, changes are temporary: they are listed here and the regions do not hear of them. */
  recording: IntList | null = null;

  private bySides: Regions | null = null;
  private byCorners: Regions | null = null;

  /** Every cell starts blocked. */
  constructor(
    readonly width: i32,
    readonly height: i32,
    readonly agentSize: i32,
  ) {
    this.rows = new BitPlane(width, height);
    this.columns = new BitPlane(height, width);
    this.stride = width + 1;
    this.cellCount = (width + 1) * height;
  }

  // @inline
  cellAt(x: i32, y: i32): i32 {
    return y * this.stride + x;
  }

  // @inline
  rowOf(cell: i32): i32 {
    return (cell / this.stride) | 0;
  }

  pointOf(cell: i32): i32 {
    const y = this.rowOf(cell);
    return pack(cell - y * this.stride, y);
  }

  /** Also answers for the ring of cells just outside the grid. */
  // @inline
  isFree(x: i32, y: i32): bool {
    return this.rows.has(this.rows.bitAt(x, y));
  }

  // @inline
  isCellFree(cell: i32): bool {
    return this.rows.has(this.rows.origin + cell);
  }

  // @inline
  neighborhood(cell: i32): i32 {
    return this.rows.neighborhood(this.rows.origin + cell);
  }

  /** Changes a cell and tells nobody. */
  // @inline
  flip(x: i32, y: i32): void {
    this.rows.flip(this.rows.bitAt(x, y));
    this.columns.flip(this.columns.bitAt(y, x));
  }

  set(x: i32, y: i32, free: bool): void {
    if (this.isFree(x, y) === free) return;
    const recording = this.recording;
    if (recording !== null) {
      recording.push(pack(x, y));
    } else {
      tell(this.bySides, x, y, free);
      tell(this.byCorners, x, y, free);
    }
    this.flip(x, y);
  }

  /** Only a rule that squeezes between two walls connects cells that straight steps do not. */
  regions(rule: Rule): Regions {
    if (rule === Rule.Always) {
      if (this.byCorners === null) this.byCorners = new Regions(this.rows, this.height, 1);
      return this.byCorners as Regions;
    }
    if (this.bySides === null) this.bySides = new Regions(this.rows, this.height, 0);
    return this.bySides as Regions;
  }

  bytes(): f64 {
    const words = this.rows.words.length + this.columns.words.length;
    return 4.0 * words + bytesOf(this.bySides) + bytesOf(this.byCorners);
  }
}

function tell(regions: Regions | null, x: i32, y: i32, free: bool): void {
  if (regions === null) return;
  if (free) regions.noteOpened(x, y);
  else regions.noteClosed();
}

function bytesOf(regions: Regions | null): f64 {
  return regions === null ? 0 : regions.bytes();
}
