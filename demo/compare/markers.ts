import type { Point } from "gridleap";
import { contains, isWall } from "../maps/level.js";
import { wouldChange } from "../maps/stroke.js";
import { distance, type Drag } from "../stage/gestures.js";
import type { Gesture, Store } from "../state/store.js";
import type { Toolbox } from "../tools/toolbox.js";
import { BARE_GROUND } from "../tools/tools.js";

/** Moves the start, which is marker 0, and the goals. Any other press is left to the tool in hand. */
export class Markers {
  constructor(
    private readonly store: Store,
    private readonly toolbox: Toolbox,
  ) {}

  /** Whether a press here would move a marker or draw. */
  takes(cell: Point, reach: number): boolean {
    return this.toolbox.draws || this.markerNear(cell, reach) >= 0;
  }

  press(cell: Point, reach: number): Drag | undefined {
    const { toolbox } = this;
    const { level, goals } = this.store.state;
    const marker = this.markerNear(cell, reach);
    const isErasing =
      toolbox.inHand === "erase" &&
      contains(level, cell) &&
      wouldChange(level, cell.y * level.width + cell.x, BARE_GROUND);
    if (marker < 0 || isErasing) return toolbox.press(cell, reach);
    if (toolbox.inHand === "goal" && marker > 0 && goals.length > 1) return toolbox.press(goals[marker - 1], reach);
    const gesture = Symbol();
    return (to) => this.place(marker, to, gesture);
  }

  /** S and G place the first two markers. Returns whether the key means anything. */
  key(key: string, cursor: Point): boolean {
    const marker = ["s", "g"].indexOf(key.toLowerCase());
    if (marker >= 0) this.place(marker, cursor, Symbol());
    return marker >= 0;
  }

  /** -1 if there is none. */
  private markerNear(cell: Point, reach: number): number {
    const { start, goals } = this.store.state;
    const gaps = [start, ...goals].map((marker) => distance(marker, cell));
    const least = Math.min(...gaps);
    return least <= reach ? gaps.indexOf(least) : -1;
  }

  /** Markers stay out of walls. */
  private place(marker: number, to: Point, gesture: Gesture): void {
    const { level, start, goals } = this.store.state;
    if (isWall(level, to.x, to.y) || distance([start, ...goals][marker], to) === 0) return;
    const moved = marker === 0 ? { start: to } : { goals: goals.with(marker - 1, to) };
    this.store.edit({ ...moved, step: Infinity }, gesture);
  }
}
