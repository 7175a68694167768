// Shortens a route (after Geraerts and Overmars, "Creating High-quality Paths for Motion Planning", 2007). Each pass
// cuts corners, slides waypoints, one axis at a time as well, and drops those that are not needed. It assumes a free
// route, and finds only a local best: the route keeps to its side of each large obstacle.
import type { CheckedSpace } from "./checked-space.js";
import { between, distance, lengthOf, nearestShare, type Vector } from "./vector.js";

/** A change that saves less than this share of the length at stake is not worth a further pass or waypoint. */
const NEGLIGIBLE = 0.001;

/** The same for sliding a waypoint. That adds none, so a smaller gain is worth having. */
const NEGLIGIBLE_SLIDE = NEGLIGIBLE / 10;

/** How many hidden waypoints in a row end the look ahead. Without a limit, a route would cost its length squared. */
const LOOK_AHEAD = 4;

const MAX_PASSES = 8;

/** How far a move is tried, boldest first. */
const SHARES = [1, 1 / 2, 1 / 4, 1 / 8, 1 / 16];

/** Pulls a free route taut. The result is free too, has the same ends, and is no longer. */
export function shorten(space: CheckedSpace, route: readonly Vector[]): Vector[] {
  let points = skipWaypoints(space, route);
  for (let pass = 0, gain = 1; pass < MAX_PASSES && gain > NEGLIGIBLE; pass++) {
    const before = lengthOf(points);
    points = skipWaypoints(space, slideWaypoints(space, cutCorners(space, points)));
    gain = 1 - lengthOf(points) / before;
  }
  return points;
}

/** Drops every waypoint that the one before can see past. */
function skipWaypoints(space: CheckedSpace, points: readonly Vector[]): Vector[] {
  const kept = [points[0]];
  for (let from = 0; from < points.length - 1;) {
    let to = from + 1;
    for (let next = to + 1; next < points.length && next <= to + LOOK_AHEAD; next++) {
      if (space.isPassable(points[from], points[next])) to = next;
    }
    kept.push(points[to]);
    from = to;
  }
  return kept;
}

/** Replaces each corner with two, one on either leg, where the line between them is free. */
function cutCorners(space: CheckedSpace, points: readonly Vector[]): Vector[] {
  const cut = [points[0]];
  for (let i = 1; i < points.length - 1; i++) {
    cut.push(...cutCorner(space, cut[cut.length - 1], points[i], points[i + 1]));
  }
  return [...cut, points[points.length - 1]];
}

function cutCorner(space: CheckedSpace, before: Vector, corner: Vector, after: Vector): Vector[] {
  const length = lengthOf([before, corner, after]);
  for (const share of SHARES.slice(1)) {
    const [enter, leave] = [between(corner, before, share), between(corner, after, share)];
    if (length - lengthOf([before, enter, leave, after]) < NEGLIGIBLE * length) break;
    // The legs are tested again, because rounding may have put the new points just off them, inside an obstacle.
    if (space.isPassable(enter, leave) && isFreeTurn(space, before, enter, leave, after)) return [enter, leave];
  }
  return [corner];
}

/**
 * Moves each waypoint towards the line between its neighbors: straight there, and then along each axis alone,
 * which lets it slide along an edge that it is pressed against.
 */
function slideWaypoints(space: CheckedSpace, points: Vector[]): Vector[] {
  for (let i = 1; i < points.length - 1; i++) {
    const [before, after] = [points[i - 1], points[i + 1]];
    for (let only = -1; only < before.length; only++) {
      const point = points[i];
      const slack = between(before, after, nearestShare(before, after, point));
      const aim = only < 0 ? slack : point.map((value, axis) => (axis === only ? slack[axis] : value));
      const length = distance(before, point) + distance(point, after);
      for (const share of SHARES) {
        const moved = between(point, aim, share);
        if (length - distance(before, moved) - distance(moved, after) <= NEGLIGIBLE_SLIDE * length) break;
        if (isFreeTurn(space, before, moved, moved, after)) {
          points[i] = moved;
          break;
        }
      }
    }
  }
  return points;
}

function isFreeTurn(space: CheckedSpace, before: Vector, enter: Vector, leave: Vector, after: Vector): boolean {
  return space.isPassable(before, enter) && space.isPassable(leave, after);
}
