import { lengthOf, type Vector } from "./vector.js";

/** A roadmap's answer. */
export interface RoadmapPath {
  /** `"none"`: an end is inside an obstacle. `"stopped"`: no way was found, which does not prove that there is none. */
  status: "found" | "none" | "stopped";
  /** The length of the path; Infinity without one. */
  cost: number;
  /** Start, each turn, goal, joined by straight lines; empty without a path. */
  waypoints: number[][];
  /** Why there is no path, as a sentence. */
  reason?: string;
}

/** The answer for a route. It shares no array with the roadmap or with the query. */
export function foundPath(route: readonly Vector[]): RoadmapPath {
  const cost = lengthOf(route);
  return { status: "found", cost, waypoints: (cost > 0 ? route : route.slice(0, 1)).map((point) => [...point]) };
}

/** The answer without a route. */
export function noPath(status: "none" | "stopped", reason: string): RoadmapPath {
  return { status, cost: Infinity, waypoints: [], reason };
}
