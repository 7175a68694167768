import { copyLevel } from "../maps/level.js";
import type { State } from "./state.js";

const WORK = ["level", "source", "start", "goals", "avoid", "portals", "layout", "left", "right"] as const;

/** The part of the state that can be undone. Where the visitor is looking is no part of it. */
type Work = Pick<State, (typeof WORK)[number]>;

/** Each step holds a copy of the map, so large maps get fewer. */
const MOST_CELLS = 40_000_000;
const MOST_STEPS = 200;

export type Way = "undo" | "redo";

/** The states to go back to, and those to go forward to again. */
export class UndoLog {
  private readonly steps: Record<Way, Work[]> = { undo: [], redo: [] };

  can(way: Way): boolean {
    return this.steps[way].length > 0;
  }

  /** Notes the state before an edit. */
  record(state: State): void {
    const { undo, redo } = this.steps;
    redo.length = 0;
    undo.push(workOf(state));
    const cells = (): number => undo.reduce((sum, { level }) => sum + level.costs.length, 0);
    while (undo.length > MOST_STEPS || cells() > MOST_CELLS) undo.shift();
  }

  /** Trades the present state for the next one along a way. */
  take(way: Way, state: State): Work | undefined {
    if (this.can(way)) this.steps[way === "undo" ? "redo" : "undo"].push(workOf(state));
    return this.steps[way].pop();
  }
}

function workOf(state: State): Work {
  return { ...(Object.fromEntries(WORK.map((key) => [key, state[key]])) as Work), level: copyLevel(state.level) };
}
