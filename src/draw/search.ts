import { drawJumps } from "./jumps.js";
import { circle } from "./markup.js";
import { runsByKind } from "./runs.js";
import { type DrawnGrid, type DrawnSearch, nodesOf } from "./subjects.js";
import { COLORS, type Scale } from "./theme.js";

const CLOSED = 1;
const OPEN = 2;

/** A search in two layers: the `cells` that it has reached go under the walls, and its `marks` over them. */
export function drawSearch(search: DrawnSearch, grid: DrawnGrid, scale: Scale): { cells: string[]; marks: string[] } {
  const { open, closed } = nodesOf(search, grid);
  const states = new Uint8Array(grid.width * grid.height);
  for (const { x, y } of closed) states[y * grid.width + x] = CLOSED;
  for (const { x, y } of open) states[y * grid.width + x] = OPEN;
  const runs = runsByKind(grid, 3, (x, y) => states[y * grid.width + x]);
  const cells = [
    runs[CLOSED].toElement("closed", COLORS.closed, 1, { opacity: 0.28 }),
    runs[OPEN].toElement("open", COLORS.open, 1, { opacity: 0.5 }),
  ];

  const marks = drawJumps(open, closed, grid, scale);
  if (open.length > 0 && !search.path) {
    const ring = { stroke: COLORS.next, "stroke-width": 0.2 * scale.mark };
    marks.push(circle("next", open[0], 0.55 * scale.mark, ring));
  }
  return { cells, marks };
}
