import { isSameSize } from "../maps/level.js";
import { applyStroke, type Stroke } from "../maps/stroke.js";
import { wholeMap, type State } from "./state.js";
import { UndoLog, type Way } from "./undo.js";

/** Stands for one drag. Edits in a row that name the same one are undone together. */
export type Gesture = symbol;

/** Holds the state, and tells those who watch a part of it when that part changes. */
export class Store {
  private readonly events = new EventTarget();
  private readonly log = new UndoLog();
  private gesture: Gesture | undefined;

  constructor(public state: State) {}

  /** Changes what the visitor is looking at. */
  update(change: Partial<State>): void {
    const changed = (Object.keys(change) as (keyof State)[]).filter((key) => change[key] !== this.state[key]);
    this.state = { ...this.state, ...change };
    this.events.dispatchEvent(new CustomEvent("change", { detail: changed }));
  }

  /** Changes the visitor's work, in a way that can be undone. */
  edit(change: Partial<State>, gesture: Gesture = Symbol()): void {
    this.record(gesture);
    this.update(change);
  }

  /** Edits the map in place, since a copy for each move of the brush would be slow on large maps. */
  paint(stroke: Stroke, gesture: Gesture): void {
    if (stroke.cells.length === 0) return;
    this.record(gesture);
    applyStroke(stroke, this.state.level);
    this.events.dispatchEvent(new CustomEvent("paint", { detail: stroke }));
  }

  can(way: Way): boolean {
    return this.log.can(way);
  }

  travel(way: Way): void {
    const work = this.log.take(way, this.state);
    if (work === undefined) return;
    this.gesture = undefined;
    const { level, camera } = this.state;
    this.update({ ...work, step: Infinity, camera: isSameSize(level, work.level) ? camera : wholeMap(work.level) });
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

  /** Calls `listener` now, and after every change and every stroke. */
  watchAll(listener: () => unknown, signal?: AbortSignal): void {
    this.watch(Object.keys(this.state) as (keyof State)[], listener, signal);
    this.watchPaint(listener, signal);
  }

  private record(gesture: Gesture): void {
    if (gesture !== this.gesture) this.log.record(this.state);
    this.gesture = gesture;
  }
}
