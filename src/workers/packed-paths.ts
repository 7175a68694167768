// Posting an object for each waypoint takes longer than most searches do, and holds up the one thread that receives.
import { pack } from "../../assembly/grid/point.js";
import { unpackPoint } from "../grid/packed.js";
import { makePath, type Path, type PathData } from "../search/path.js";

/** Paths on their way between threads. */
export interface PackedPaths {
  /** Each path with the number of its waypoints in their place. */
  readonly heads: (Omit<PathData, "waypoints"> & { waypoints: number })[];
  /** All waypoints, path after path. */
  readonly points: Int32Array;
}

export function packPaths(paths: readonly Path[]): PackedPaths {
  const heads = paths.map((path) => ({ ...path, waypoints: path.waypoints.length }));
  const points = new Int32Array(heads.reduce((count, head) => count + head.waypoints, 0));
  let next = 0;
  for (const path of paths) for (const { x, y } of path.waypoints) points[next++] = pack(x, y);
  return { heads, points };
}

export function unpackPaths({ heads, points }: PackedPaths, hasDiagonals: boolean): Path[] {
  let next = 0;
  return heads.map((head) => {
    const waypoints = [];
    for (let i = 0; i < head.waypoints; i++) waypoints.push(unpackPoint(points[next++]));
    return makePath({ ...head, waypoints }, hasDiagonals);
  });
}
