// A sweep walks along a diagonal (without diagonals, a column) and scans two straight lines from each place. Mostly
// both end at a wall, and the step was idle. Sweeps remember such steps here, in a plane of bits for each direction
// that is sheared so that a diagonal is a row, and later skip a whole run of them at once. An idle step makes no
// node, so what has been learned changes no result.
import { clearBit, nextBit, runBefore, setBit } from "../map/bits";
import { EAST, NORTH, SOUTH, WEST, dxOf, dyOf, isDiagonal } from "../map/direction";
import { Ints, newInts } from "../platform/arrays";
import { NO_INTS } from "../platform/empty";
import { lesser } from "../platform/integers";
import { Rule, sweptMoves } from "./movement";

/** Room for a whole word around each plane. */
export const PLANE_MARGIN: i32 = 64;

/** No scan goes farther, so no edit has to look farther back for the steps that relied on one. */
export const FAR_HORIZON: i32 = 512;

/** A place's bit in the plane of a direction, by the `axes` of a set of planes. */
// @inline
export function bitInPlane(axes: Ints, direction: i32, x: i32, y: i32): i32 {
  return axes[4 * direction] + x * axes[4 * direction + 1] + y * axes[4 * direction + 2];
}

/** The two directions that a sweep scans in. */
// @inline
export function firstScanOf(sweep: i32): i32 {
  return WEST & (dxOf(sweep) >> 1);
}

// @inline
export function secondScanOf(sweep: i32): i32 {
  return isDiagonal(sweep) ? SOUTH + 1 - dyOf(sweep) : WEST;
}

export class IdlePlanes {
  /** Empty until the first `open`. */
  words: Ints = NO_INTS;
  /** As in `StopPlanes`, for the directions of sweeps. */
  readonly axes: Ints = newInts(32);

  /** Laid out as the stop planes: the scans that some idle step relies on. */
  private relied: Ints = NO_INTS;
  private readonly bitCount: i32;

  constructor(
    width: i32,
    height: i32,
    private readonly rule: Rule,
    private readonly stops: Ints,
    private readonly stopAxes: Ints,
  ) {
    const axes = this.axes;
    let end = PLANE_MARGIN;
    for (let sweep = 0; sweep < 8; sweep++) {
      if (((sweptMoves(rule) >> sweep) & 1) === 0) continue;
      // With u = x × dx and v = y × dy, a diagonal is a value of u - v, and places on it go by the shorter side.
      const line = (isDiagonal(sweep) ? lesser(width, height) : height) + 1;
      const perU = width < height ? 1 - line : line;
      const perX = isDiagonal(sweep) ? perU * dxOf(sweep) : line;
      const perY = (isDiagonal(sweep) ? 1 - perU : 1) * dyOf(sweep);
      const lowest = lesser(perX * (width - 1), 0) + lesser(perY * (height - 1), 0);
      axes[4 * sweep] = end - lowest;
      axes[4 * sweep + 1] = perX;
      axes[4 * sweep + 2] = perY;
      end += perX * (width - 1) + perY * (height - 1) - 2 * lowest + PLANE_MARGIN;
    }
    this.bitCount = end;
  }

  /** Makes the planes, for the first query that is long enough to use them. */
  // @inline
  open(): void {
    if (this.words.length > 0) return;
    this.relied = newInts(this.stops.length);
    this.words = newInts((this.bitCount >> 5) + 2);
  }

  // @inline
  bitAt(sweep: i32, x: i32, y: i32): i32 {
    return bitInPlane(this.axes, sweep, x, y);
  }

  /** Both scans from this place end at a wall, and the sweep goes on from it. */
  learn(sweep: i32, x: i32, y: i32): void {
    setBit(this.words, this.bitAt(sweep, x, y));
    setBit(this.relied, this.stopBit(firstScanOf(sweep), x, y));
    setBit(this.relied, this.stopBit(secondScanOf(sweep), x, y));
  }

  /** Forgets the steps in a rectangle, and those whose scans lead into it. Call it before the stop planes change. */
  forget(left: i32, top: i32, right: i32, bottom: i32): void {
    if (this.words.length === 0) return;
    for (let y = top; y <= bottom; y++) {
      this.forgetLine(EAST, left, y, right - left + 1);
      this.forgetLine(WEST, right, y, right - left + 1);
    }
    for (let x = left; x <= right && this.rule !== Rule.Never; x++) {
      this.forgetLine(SOUTH, x, top, bottom - top + 1);
      this.forgetLine(NORTH, x, bottom, bottom - top + 1);
    }
  }

  bytes(): f64 {
    return 4.0 * (this.words.length + this.relied.length);
  }

  // @inline
  private stopBit(direction: i32, x: i32, y: i32): i32 {
    return bitInPlane(this.stopAxes, direction, x, y);
  }

  private forgetLine(scan: i32, x: i32, y: i32, length: i32): void {
    const entry = this.stopBit(scan, x, y);
    const end = entry + length;
    // A scan may also start from the stop at the far end of the run.
    const first = entry - runBefore(this.stops, entry, FAR_HORIZON) - 1;
    const isColumns = this.rule === Rule.Never;
    for (let bit = nextBit(this.relied, first - 1, end); bit < end; bit = nextBit(this.relied, bit, end)) {
      const atX = x + (bit - entry) * dxOf(scan);
      const atY = y + (bit - entry) * dyOf(scan);
      clearBit(this.relied, bit);
      clearBit(this.words, this.bitAt(isColumns ? SOUTH : 4 + scan, atX, atY));
      clearBit(this.words, this.bitAt(isColumns ? NORTH : 4 + ((scan + 3) & 3), atX, atY));
    }
  }
}
