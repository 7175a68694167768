import type { Grid, GridOptions } from "../../index.js";
import type { Frame } from "./frame.js";
import type { Read } from "./source.js";

/** A grid with its place in the units of the file it came from: pixels or metres. */
export interface WorldMap extends Frame {
  grid: Grid;
  /** The width of a cell, in the file's units. */
  cellSize: number;
}

/** The options that every loader takes. */
export interface LoadOptions extends Pick<GridOptions, "backend"> {
  /** Replaces the file system or `fetch`, for the map and for each file that it names. */
  read?: Read;
}
