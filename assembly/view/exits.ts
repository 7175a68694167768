// Where a unit cannot simply step to its free neighbors: on hexagons, beside blocked moves, at the ends of links and
// along edges that wrap. Each place has a mark that says how; 0 for an ordinary one.
import { ALL_DIRECTIONS, directionOf, dxOf, dyOf, isDiagonal, opposite } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { greater, lesser } from "../platform/integers";
import { Rule } from "./movement";
import { View } from "./view";

/** A mark's lowest byte has the directions in which it cannot be left, and the next those from which it cannot be entered. */
export const ENTRY_SHIFT: i32 = 8;
/** A link or a step across an edge may begin or end here. */
export const LEAPS: i32 = 1 << 16;
/** A move between two cells of its 3 × 3 is blocked. */
const NEAR_BAR: i32 = 1 << 17;
/** With neither, a place has the steps of its layout and no others. */
export const UNUSUAL: i32 = LEAPS | NEAR_BAR;

/** Whether a unit at a point can take a step, under a rule for diagonals. The point itself need not be free. */
export function isStepOpen(view: View, from: i32, direction: i32, rule: Rule): bool {
  const to = view.layout.step(from, direction);
  if (to < 0 || !view.board.isFree(xOf(to), yOf(to))) return false;
  return canCross(view, from, direction, rule);
}

/** The same, whatever is in the cell that it enters. */
export function canCross(view: View, from: i32, direction: i32, rule: Rule): bool {
  if (isBarred(view, from, direction)) return false;
  if (!isDiagonal(direction) || rule === Rule.Always) return true;
  const across = directionOf(dxOf(direction), 0);
  const down = directionOf(0, dyOf(direction));
  return openRoutes(view, from, across, down) + openRoutes(view, from, down, across) >= rule;
}

/** Works out `view.marks` for a rectangle. */
export function deriveMarks(view: View, left: i32, top: i32, right: i32, bottom: i32): void {
  const layout = view.layout;
  const links = view.map.links;
  const marks = view.marks;
  for (let y = top; y <= bottom; y++) {
    const isEdgeRow = layout.wrapsY && (y === 0 || y === layout.height - 1);
    for (let x = left; x <= right; x++) {
      const missing = ALL_DIRECTIONS ^ layout.neighbors(x, y);
      const isEdge = isEdgeRow || (layout.wrapsX && (x === 0 || x === layout.width - 1));
      const leaps = isEdge || (links.all.length > 0 && links.touches(pack(x, y)));
      marks[view.board.cellAt(x, y)] = missing | (missing << ENTRY_SHIFT) | (leaps ? LEAPS : 0);
    }
  }
  if (!view.map.barPages.touches(left - 1, top - 1, right + view.size, bottom + view.size)) return;
  for (let y = greater(top - 1, 0); y <= lesser(bottom + 1, layout.height - 1); y++) {
    for (let x = greater(left - 1, 0); x <= lesser(right + 1, layout.width - 1); x++) {
      const bars = barsUnder(view, x, y);
      for (let direction = 0; bars >> direction !== 0; direction++) {
        if (((bars >> direction) & 1) === 0) continue;
        // The places that touch both ends of the move. No other has a step that it decides.
        const dx = dxOf(direction);
        const dy = dyOf(direction);
        const lastX = lesser(x + lesser(dx, 0) + 1, right);
        const lastY = lesser(y + lesser(dy, 0) + 1, bottom);
        for (let nearY = greater(y + greater(dy, 0) - 1, top); nearY <= lastY; nearY++) {
          for (let nearX = greater(x + greater(dx, 0) - 1, left); nearX <= lastX; nearX++)
            markNearBar(view, nearX, nearY);
        }
      }
    }
  }
}

function markNearBar(view: View, x: i32, y: i32): void {
  const cell = view.board.cellAt(x, y);
  if ((view.marks[cell] & NEAR_BAR) !== 0) return;
  let mark = NEAR_BAR;
  for (let direction = 0; direction < 8; direction++) {
    const otherX = x + dxOf(direction);
    const otherY = y + dyOf(direction);
    if (!view.board.isFree(otherX, otherY)) continue;
    if (!canCross(view, pack(x, y), direction, view.rule)) mark |= 1 << direction;
    if (!canCross(view, pack(otherX, otherY), opposite(direction), view.rule)) mark |= 1 << (direction + ENTRY_SHIFT);
  }
  view.marks[cell] |= mark;
}

function openRoutes(view: View, from: i32, first: i32, second: i32): i32 {
  return isStepOpen(view, from, first, Rule.Always) && !isBarred(view, view.layout.step(from, first), second) ? 1 : 0;
}

function isBarred(view: View, from: i32, direction: i32): bool {
  return view.map.barCount > 0 && ((barsUnder(view, xOf(from), yOf(from)) >> direction) & 1) !== 0;
}

/** The directions in which any cell of the unit would make a blocked move. */
function barsUnder(view: View, left: i32, top: i32): i32 {
  let bars = 0;
  for (let y = lesser(top + view.size, view.layout.height) - 1; y >= top; y--) {
    for (let x = lesser(left + view.size, view.layout.width) - 1; x >= left; x--) bars |= view.map.barsAt(x, y);
  }
  return bars;
}
