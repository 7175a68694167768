// Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", AAAI 2011, and "Improving Jump Point
// Search", ICAPS 2014. Of all equal paths only the one that goes diagonally first is followed, so a search can jump
// along a line to the next place where such a path may turn. It needs square cells. Where costs or moves are uneven,
// jumps stop at rough places (see rough-moves.ts).
//
// The turning points on a diagonal are not queued: the straight jump points seen from them are, and the route puts
// the turn back. A scan or a sweep that has gone far enough leaves a node to resume from, so that a short query on a
// huge open map does not pay for the map.
import { Target } from "../goals/target";
import { EAST, NORTH, SOUTH, WEST } from "../map/direction";
import { lesser, lowestBit, magnitude, oneIf } from "../platform/integers";
import { Expander } from "../search/expander";
import { HEADING, TIES_SHIFT } from "../search/node-pool";
import { Search } from "../search/search";
import { Landings, landingDx, landingDy, landingHeading } from "../view/landings";
import { Rule } from "../view/movement";
import { StopPlanes } from "../view/stop-planes";
import { reachLeaps, reachNeighbors } from "./neighbors";
import { NEAR_HORIZON, scan } from "./scans";

class JumpExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const planes = view.stopPlanes();
    const cell = search.nodes.keys[node];
    const y = view.board.rowOf(cell);
    const x = cell - y * view.board.stride;
    planes.reveal(x, y);
    const moves = planes.isRough(cell) ? stepOverRough(search, planes, node, x, y) : search.canonicalMoves(node);
    if (moves === 0) return;
    const landings = planes.landings;
    const target = search.target;
    // No path through this node is shorter than its f, which is the priority that it left the open list with.
    const isNear = search.open.heap.priority < NEAR_HORIZON * search.pace.usualStep;
    const variant = variantOf(moves, target, x, y, view.rule);
    const isTypical = !isNear && !landings.isCrowded && target.rows.lastLine >= 0;
    let record = isTypical ? landings.find(cell, variant) : -1;
    if (record < 0 || dependsOnQuery(search, landings, record, x, y)) {
      const isNew = record < 0 && isTypical;
      record = landings.draft(cell, variant);
      scan(search, planes, x, y, moves, isNear);
      landings.close();
      if (isNew && !dependsOnQuery(search, landings, record, x, y)) landings.keep();
    }
    reachLandings(search, landings, record, node, x, y);
  }
}

export const jumps: Expander = new JumpExpander();

/** From a rough place, offers the steps to other rough ones and the leaps. Returns the moves that are left to jump. */
function stepOverRough(search: Search, planes: StopPlanes, node: i32, x: i32, y: i32): i32 {
  const cell = search.nodes.keys[node];
  const state: i32 = search.nodes.states[node];
  let moves = planes.movesAtRough(cell, state & HEADING);
  for (let ties = state >> TIES_SHIFT; ties !== 0; ties &= ties - 1)
    moves |= planes.movesAtRough(cell, lowestBit(ties));
  const steps = planes.towardRough(x, y, moves);
  reachNeighbors(search, node, x, y, steps);
  if (search.view.hasLeaps(cell)) reachLeaps(search, node, x, y);
  return moves ^ steps;
}

/** Away from the goals' lines, landings depend on the moves, and on which sweep leads toward the goals, if any does. */
// @inline
function variantOf(moves: i32, target: Target, x: i32, y: i32, rule: Rule): i32 {
  const north = oneIf(target.rows.firstLine < y);
  const west = oneIf(target.columns.firstLine < x);
  const toward = rule === Rule.Never ? SOUTH + 2 * north : 4 + 2 * north + (north ^ west);
  return moves | ((((moves >> toward) & 1) * ((toward & 3) + 1)) << 8);
}

/** Whether a record's sweeps share a row or a column with the goals, or with the overlay, so that a scan may meet them. */
// @inline
function dependsOnQuery(search: Search, landings: Landings, record: i32, x: i32, y: i32): bool {
  const rows = search.target.rows;
  const columns = search.target.columns;
  const shade = search.view.patch.shade;
  const left = x - landings.extent(record, WEST);
  const top = y - landings.extent(record, NORTH);
  const right = x + landings.extent(record, EAST);
  const bottom = y + landings.extent(record, SOUTH);
  // Each is negative if the goals lie beyond one side.
  const pastRows = (bottom - rows.firstLine) | (rows.lastLine - top);
  const pastColumns = (right - columns.firstLine) | (columns.lastLine - left);
  return (pastRows & pastColumns) >= 0 || (shade.isAnywhere() && shade.crosses(left, top, right, bottom));
}

// @inline
function reachLandings(search: Search, landings: Landings, record: i32, node: i32, x: i32, y: i32): void {
  const view = search.view;
  const pace = search.pace;
  const words = landings.words.items;
  const g = search.nodes.g[node];
  const straight = pace.straight;
  const savedByDiagonal = view.rule === Rule.Never ? 0 : 2 * straight - pace.diagonal;
  const end = landings.after(record);
  search.skipped += landings.swept(record);
  for (let i = landings.first(record); i < end; i++) {
    const dx = landingDx(words[i]);
    const dy = landingDy(words[i]);
    const cell = view.board.cellAt(x + dx, y + dy);
    const length = straight * (magnitude(dx) + magnitude(dy)) - savedByDiagonal * lesser(magnitude(dx), magnitude(dy));
    // All places on the way are smooth, so they have the price of the last.
    search.reach(node, cell, x + dx, y + dy, g + length * pace.priceOf(view, cell), landingHeading(words[i]));
  }
}
