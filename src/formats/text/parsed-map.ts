import { readMap } from "./map.js";
import { checkOptionNames } from "../../base/options.js";
import type { Grid, RowOptions } from "../../grid/grid.js";
import type { Point } from "../../base/point.js";

/** A map that was read from text, with the start and goal if it marks them. */
export interface ParsedMap {
  grid: Grid;
  start?: Point;
  goal?: Point;
}

/** `parseMap`, for the `Grid` of either entry. */
export function parseMapInto(GridClass: typeof Grid, text: string, options: RowOptions): ParsedMap {
  checkOptionNames(options, ["legend", "layout", "wrap", "backend"], "parseMap");
  const { rows, legend, ...ends } = readMap(text, options.legend);
  return { grid: GridClass.fromRows(rows, { ...options, legend }), ...ends };
}
