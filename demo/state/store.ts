import { fill, type Stroke } from "../maps/level.js";
import type { State } from "./state.js";

/** Holds the state, and tells those who watch a part of it when that part changes. */
export class Store {
  private readonly events = new EventTarget();

  constructor(public state: State) {}

  update(change: Partial<State>): void {
    const changed = (Object.keys(change) as (keyof State)[]).filter((key) => change[key] !== this.state[key]);
    this.state = { ...this.state, ...change };
    this.events.dispatchEvent(new CustomEvent("change", { detail: changed }));
  }

  /** Edits the map in place, since a copy for each move of the brush would be slow on large maps. */
  paint(stroke: Stroke): void {
    for (const area of stroke.areas) fill(this.state.level, area, stroke.cost);
    this.events.dispatchEvent(new CustomEvent("paint", { detail: stroke }));
  }

  /** Calls `listener` now, and after each change to one of `keys`. */
  watch(keys: readonly (keyof State)[], listener: (state: State) => unknown, signal?: AbortSignal): void {
    const onChange = (event: Event): void => {
      if ((event as CustomEvent<(keyof State)[]>).detail.some((key) => keys.includes(key))) listener(this.state);
    };
    this.events.addEventListener("change", onChange, { signal });
    listener(this.state);
  }

  watchPaint(listener: (stroke: Stroke) => unknown, signal?: AbortSignal): void {
    this.events.addEventListener("paint", (event) => listener((event as CustomEvent<Stroke>).detail), { signal });
  }
}
