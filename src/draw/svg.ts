import { checkOptionNames } from "../base/options.js";
import { drawCosts, drawGridLines, drawKinds } from "./ground.js";
import { hexagonSheet } from "./hexagons.js";
import { drawLinks, drawWrappedEdges } from "./links.js";
import { element, short } from "./markup.js";
import { drawEnds, drawGoals, drawPath } from "./path.js";
import { drawSearch } from "./search.js";
import type { Sheet } from "./sheet.js";
import { squareSheet } from "./squares.js";
import {
  checkEnds,
  checkGrid,
  checkPath,
  checkPenalties,
  type DrawnGrid,
  type DrawnPath,
  type DrawnPenalty,
  type DrawnSearch,
  type Ends,
} from "./subjects.js";
import { COLORS, scaleFor } from "./theme.js";
import { drawBlockedMoves, drawWalls } from "./walls.js";

/** What `toSvg` draws over the grid. */
export interface SvgOptions extends Ends {
  /** A result of `findPath`. By default the path of `search`, once that is done. */
  path?: DrawnPath;
  /** A search from `finder.begin`, as far as it has got. */
  search?: DrawnSearch;
  /** The query's penalties, which are shaded with the cells' own costs. */
  penalties?: readonly DrawnPenalty[];
}

/** Where `toSvg` puts the cells of a grid. */
export function sheetFor(grid: DrawnGrid): Sheet {
  const { layout = "square" } = grid;
  return layout === "square" ? squareSheet(grid) : hexagonSheet(grid, layout);
}

/** The grid as an SVG document, one unit to a cell, with a path and the state of a search if they are given. */
export function toSvg(grid: DrawnGrid, options: SvgOptions = {}): string {
  checkGrid(grid);
  checkOptionNames(options, ["path", "search", "start", "goals", "penalties"], "toSvg");
  const { search, path = search?.path, penalties = [] } = options;
  if (path !== undefined) checkPath(path, grid);
  checkEnds(options, grid);
  checkPenalties(penalties, grid);
  const sheet = sheetFor(grid);
  const scale = scaleFor(Math.max(sheet.width, sheet.height));
  const searched = search === undefined ? { cells: [], marks: [] } : drawSearch(search, grid, sheet, scale);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width: Math.ceil(sheet.width * scale.pixels),
    height: Math.ceil(sheet.height * scale.pixels),
    viewBox: `0 0 ${short(sheet.width)} ${short(sheet.height)}`,
    fill: "none",
    role: "img",
    "aria-label": `A ${grid.width} by ${grid.height} grid`,
  };
  return element("svg", root, [
    element("rect", { class: "floor", width: sheet.width, height: sheet.height, fill: COLORS.floor }),
    ...drawKinds(grid, sheet),
    ...drawCosts(grid, sheet, penalties),
    ...searched.cells,
    drawGridLines(sheet, scale),
    drawWalls(grid, sheet),
    drawGoals(options, grid, sheet),
    drawWrappedEdges(grid, sheet, scale),
    ...drawBlockedMoves(grid, sheet),
    ...drawLinks("links", grid.links?.() ?? [], sheet, COLORS.link, 0.08 * scale.mark),
    ...searched.marks,
    ...(path ? drawPath(path, grid, sheet, scale) : []),
    ...drawEnds(path, options, sheet, scale),
  ]);
}
