// Posting objects takes longer than many searches do, and holds up the one thread that receives them all.
import { pack } from "../../assembly/grid/point.js";
import { unpackPoint } from "../grid/packed.js";
import { ALGORITHM_NAMES } from "../finder/algorithms.js";
import { makePath, type Path, type PathStatus } from "../finder/path.js";

const STATUSES: readonly PathStatus[] = ["found", "none", "partial", "stopped"];

/** How many numbers of a path come before its waypoints. */
const HEAD = 8;

/** Paths end to end, as numbers. */
export function packPaths(paths: readonly Path[]): Float64Array {
  const numbers = new Float64Array(paths.reduce((count, path) => count + HEAD + path.waypoints.length, 0));
  let next = 0;
  for (const { status, cost, anyAngle, algorithm, stats, waypoints } of paths) {
    numbers[next++] = STATUSES.indexOf(status);
    numbers[next++] = cost;
    numbers[next++] = Number(anyAngle);
    numbers[next++] = ALGORITHM_NAMES.indexOf(algorithm);
    numbers[next++] = stats.expanded;
    numbers[next++] = stats.generated;
    numbers[next++] = stats.peakNodes;
    numbers[next++] = waypoints.length;
    for (const { x, y } of waypoints) numbers[next++] = pack(x, y);
  }
  return numbers;
}

export function unpackPaths(numbers: Float64Array, hasDiagonals: boolean): Path[] {
  const paths: Path[] = [];
  for (let next = 0; next < numbers.length;) {
    const status = STATUSES[numbers[next++]];
    const cost = numbers[next++];
    const anyAngle = numbers[next++] === 1;
    const algorithm = ALGORITHM_NAMES[numbers[next++]];
    const stats = { expanded: numbers[next++], generated: numbers[next++], peakNodes: numbers[next++] };
    const waypoints = [];
    for (let left = numbers[next++]; left > 0; left--) waypoints.push(unpackPoint(numbers[next++]));
    paths.push(makePath({ status, cost, waypoints, anyAngle, algorithm, stats }, hasDiagonals));
  }
  return paths;
}
