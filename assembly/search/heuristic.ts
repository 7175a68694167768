import { Rule } from "../grid/movement";
import { Space } from "../grid/space";
import { greater, lesser } from "../target/integers";

export enum Distance {
  Octile,
  Manhattan,
  Euclidean,
  Chebyshev,
  Zero,
}

/** The tightest distance that never overestimates under a rule. */
export function safeDistance(rule: Rule): Distance {
  return rule === Rule.Never ? Distance.Manhattan : Distance.Octile;
}

/** An estimate of the cost over open ground, scaled by the cheapest cell so that no cheap road is missed. */
export class Heuristic {
  /** What each cell of the longer axis adds, and each cell of the shorter one. */
  long: f64 = 0;
  private short: f64 = 0;
  private euclidean: bool = false;

  configure(space: Space, distance: Distance): void {
    const scale = space.weighted ? space.cheapest : 1;
    if (distance === Distance.Manhattan && space.diagonalCost === 2) distance = Distance.Octile;
    this.euclidean = distance === Distance.Euclidean;
    this.long = distance === Distance.Zero ? 0 : space.straight * scale;
    this.short = 0;
    if (distance === Distance.Octile) this.short = (space.diagonal - space.straight) * scale;
    if (distance === Distance.Manhattan) this.short = this.long;
  }

  /** Neither part is negative. */
  // @inline
  over(dx: i32, dy: i32): f64 {
    if (this.euclidean) return this.long * Math.sqrt((dx * dx + dy * dy) as f64);
    return this.long * greater(dx, dy) + this.short * lesser(dx, dy);
  }
}
