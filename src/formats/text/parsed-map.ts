import { readMap } from "./map.js";
import { checkOptionNames } from "../../base/options.js";
import type { Grid, GridOptions } from "../../grid/grid.js";
import type { Point } from "../../base/point.js";

/** A map that was read from text, with the start and goal if it marks them. */
export interface ParsedMap {
  grid: Grid;
  start?: Point;
  goal?: Point;
}

/** `parseMap`, for the `Grid` of either entry. */
export function parseMapInto(GridClass: typeof Grid, text: string, options: GridOptions): ParsedMap {
  checkOptionNames(options, ["backend"], "parseMap");
  const { width, blocked, start, goal } = readMap(text);
  return { grid: GridClass.fromArray(blocked, width, options), ...(start && { start }), ...(goal && { goal }) };
}
