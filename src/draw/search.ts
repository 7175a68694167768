import { drawJumps } from "./jumps.js";
import { circle } from "./markup.js";
import { areasByGroup, type Sheet } from "./sheet.js";
import { type DrawnGrid, type DrawnSearch, nodesOf } from "./subjects.js";
import { COLORS, type Scale } from "./theme.js";

const CLOSED = 1;
const OPEN = 2;

/** A search in two layers: the `cells` that it has reached go under the walls, and its `marks` over them. */
export function drawSearch(
  search: DrawnSearch,
  grid: DrawnGrid,
  sheet: Sheet,
  scale: Scale,
): { cells: string[]; marks: string[] } {
  const { open, closed } = nodesOf(search, grid);
  const states = new Uint8Array(grid.width * grid.height);
  for (const { x, y } of closed) states[y * grid.width + x] = CLOSED;
  for (const { x, y } of open) states[y * grid.width + x] = OPEN;
  const areas = areasByGroup(sheet, grid, 3, (x, y) => states[y * grid.width + x]);
  const cells = [
    areas[CLOSED].paint("closed", COLORS.closed, { opacity: 0.28 }),
    areas[OPEN].paint("open", COLORS.open, { opacity: 0.5 }),
  ];

  const marks = drawJumps(open, closed, grid, sheet, scale);
  if (open.length > 0 && !search.path) {
    const ring = { stroke: COLORS.next, "stroke-width": 0.2 * scale.mark };
    marks.push(circle("next", sheet.center(open[0]), 0.55 * scale.mark, ring));
  }
  return { cells, marks };
}
