import type { Terrain } from "./terrain.js";
import { between, distance, lengthOf, type Vector } from "./vector.js";

/** The route that is left after one straight, free move of at most `stride` from its first point. */
export function advance(terrain: Terrain, route: readonly Vector[], stride: number): readonly Vector[] {
  const [from, corner] = route;
  const leg = distance(from, corner);
  const rest = route.slice(1);
  if (stride < leg) {
    // Where a leg grazes an obstacle, rounding can put a point of it inside. Points short of it round otherwise.
    const options = [1, 0.999, 0.99, 0.9, 0.5].map((share) => [between(from, corner, (share * stride) / leg), ...rest]);
    return firstOpen(terrain, from, options) ?? route;
  }

  // Turning within a step would cut through the obstacle, and halting at every corner wastes speed. So run on
  // past the corner, as far as that still shortens what remains.
  const ahead = between(from, corner, stride / leg);
  const options = [1, 1 / 2].flatMap((share) =>
    [3, 2].filter((next) => next < route.length).map((next) => [between(corner, ahead, share), ...route.slice(next)]),
  );
  const better = options.filter((option) => lengthOf(option) < lengthOf(rest));
  return firstOpen(terrain, from, better) ?? rest;
}

function firstOpen(terrain: Terrain, from: Vector, routes: Vector[][]): Vector[] | undefined {
  return routes.find(
    ([to, next]) => terrain.hasRoom(to) && terrain.isPassable(from, to) && terrain.isPassable(to, next),
  );
}
