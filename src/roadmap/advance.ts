// Moves along a route by one straight step. A step cannot bend, so at a corner it overshoots where that is free and
// still shortens the way. It assumes that the route is free.
import type { CheckedSpace } from "./checked-space.js";
import { between, distance, lengthOf, type Vector } from "./vector.js";

/** The shares of a full stride that are tried along a leg, longest first. */
const STRIDE_SHARES = [1, 0.999, 0.99, 0.9, 0.5];

/** The shares of the stride that is left at a corner that are tried beyond it. */
const OVERSHOOT_SHARES = [1, 1 / 2];

/** Where the route may be rejoined from there: at the second waypoint after the corner, or at the first. */
const REJOIN_AT = [3, 2];

/** The route that is left after one straight, free move of at most `stride` from its first point. */
export function advance(space: CheckedSpace, route: readonly Vector[], stride: number): readonly Vector[] {
  const [from, corner] = route;
  const leg = distance(from, corner);
  const rest = route.slice(1);
  if (stride < leg) {
    // Where a leg grazes an obstacle, rounding can put a point of it inside. A shorter stride may round outside.
    const options = STRIDE_SHARES.map((share) => [between(from, corner, (share * stride) / leg), ...rest]);
    return firstOpen(space, from, options) ?? route;
  }

  // Turning within a step would cut through the obstacle, and halting at every corner wastes speed. So run on
  // past the corner, as far as that still shortens what remains.
  const ahead = between(from, corner, stride / leg);
  const options = OVERSHOOT_SHARES.flatMap((share) =>
    REJOIN_AT.filter((next) => next < route.length).map((next) => [
      between(corner, ahead, share),
      ...route.slice(next),
    ]),
  );
  const better = options.filter((option) => lengthOf(option) < lengthOf(rest));
  return firstOpen(space, from, better) ?? rest;
}

function firstOpen(space: CheckedSpace, from: Vector, routes: Vector[][]): Vector[] | undefined {
  return routes.find(([to, next]) => space.hasRoom(to) && space.isPassable(from, to) && space.isPassable(to, next));
}
