import { checkOptionNames } from "../base/options.js";
import { drawCosts, drawGridLines } from "./ground.js";
import { element } from "./markup.js";
import { drawPath } from "./path.js";
import { drawSearch } from "./search.js";
import { checkGrid, checkPath, type DrawnGrid, type DrawnPath, type DrawnSearch } from "./subjects.js";
import { COLORS, scaleFor } from "./theme.js";
import { drawBlockedMoves, drawWalls } from "./walls.js";

/** What `toSvg` draws over the grid. */
export interface SvgOptions {
  /** A result of `findPath`. By default the path of `search`, once that is done. */
  path?: DrawnPath;
  /** A search from `finder.begin`, as far as it has got. */
  search?: DrawnSearch;
}

/** The grid as an SVG document, one unit to a cell, with a path and the state of a search if they are given. */
export function toSvg(grid: DrawnGrid, options: SvgOptions = {}): string {
  checkGrid(grid);
  checkOptionNames(options, ["path", "search"], "toSvg");
  const { search, path = search?.path } = options;
  if (path !== undefined) checkPath(path, grid);
  const { width, height } = grid;
  const scale = scaleFor(Math.max(width, height));
  const searched = search === undefined ? { cells: [], marks: [] } : drawSearch(search, grid, scale);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: width * scale.pixels,
    height: height * scale.pixels,
    viewBox: `0 0 ${width} ${height}`,
    fill: "none",
    role: "img",
    "aria-label": `A ${width} by ${height} grid`,
  };
  return element("svg", root, [
    element("rect", { class: "floor", width, height, fill: COLORS.floor }),
    ...drawCosts(grid),
    ...searched.cells,
    drawGridLines(grid, scale),
    drawWalls(grid),
    ...drawBlockedMoves(grid),
    ...searched.marks,
    ...(path ? drawPath(path, scale) : []),
  ]);
}
