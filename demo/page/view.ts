import type { Store } from "../state/store.js";

/** What the page lends to a view. */
export interface ViewContext {
  readonly store: Store;
  /** Aborts when the visitor leaves the view, which ends its workers and listeners. */
  readonly signal: AbortSignal;
  readonly openButton: HTMLElement;
  mapPicker(): HTMLElement;
}

/** Starts a view, and gives its elements. */
export type ViewBuilder = (context: ViewContext) => HTMLElement[];
