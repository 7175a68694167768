// The side that a pane runs, which is the one that the visitor chose except while Hover borrows it.
import { takes, withAlgorithm, type Side } from "../state/side.js";
import type { State } from "../state/state.js";

export type SideName = "left" | "right";

/** Boxes come from a finder with goal bounding. If neither side has that, the first has it for the time being. */
export function isBorrowed({ hover, layout, left, right }: State, name: SideName): boolean {
  const showsBounds = hover === "bounds" && layout === "square";
  return name === "left" && showsBounds && left.bounds === undefined && right.bounds === undefined;
}

export function sideInUse(state: State, name: SideName): Side {
  const side = state[name];
  if (!isBorrowed(state, name)) return side;
  return { ...(takes(side.algorithm, "bounds") ? side : withAlgorithm(side, "astar")), bounds: "canonical" };
}

/** The parts of the state that `sideInUse` reads. */
export const SIDE_KEYS = ["left", "right", "hover", "layout"] as const;
