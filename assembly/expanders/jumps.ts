// Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", AAAI 2011, and "Improving Jump Point
// Search", ICAPS 2014. Of all equal paths only the one that goes diagonally first is followed, so a search can jump
// along a line to the next place where such a path may turn. It needs square cells. Where costs or moves are uneven,
// jumps stop at rough places (see rough-moves.ts).
//
// The turning points on a diagonal are not queued: the straight jump points seen from them are, and the route puts
// the turn back. A scan or a sweep that has gone far enough leaves a node to resume from, so that a short query on a
// huge open map does not pay for the map.
import { NO_GOAL } from "../goals/spans";
import { runAfter } from "../map/bits";
import { dxOf, dyOf } from "../map/direction";
import { lesser, lowestBit } from "../platform/integers";
import { Expander } from "../search/expander";
import { HEADING, TIES_SHIFT } from "../search/node-pool";
import { Search } from "../search/search";
import { FAR_HORIZON, firstScanOf, secondScanOf } from "../view/idle-planes";
import { isSwept } from "../view/rough-moves";
import { StopPlanes } from "../view/stop-planes";
import { reachLeaps } from "./neighbors";

/** How far scans go while the whole path may be this short. */
const NEAR_HORIZON: i32 = 48;
/** How many steps a sweep goes on once it leads away from the goals. From a node left there, it may never resume. */
export const OVERSHOOT: i32 = 20;
/** The most steps of any sweep, so that one expansion never takes long. */
const LONGEST_SWEEP: i32 = 128;

class JumpExpander extends Expander {
  expand(search: Search, node: i32): void {
    const view = search.view;
    const planes = view.stopPlanes();
    const cell = search.nodes.keys[node];
    const g = search.nodes.g[node];
    const y = view.board.rowOf(cell);
    const x = cell - y * view.board.stride;
    planes.reveal(x, y);
    const isRough = planes.isRough(cell);
    let moves = isRough ? movesAtRough(planes, cell, search.nodes.states[node]) : search.canonicalMoves(node);
    // No path through this node is shorter than its f, which is the priority that it left the open list with.
    const steps = search.open.heap.priority / search.pace.usualStep;
    const horizon = steps < NEAR_HORIZON ? NEAR_HORIZON : FAR_HORIZON;
    const longest = steps < LONGEST_SWEEP ? ((steps as i32) | 0) + 1 : LONGEST_SWEEP;
    for (; moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      const next = cell + view.offset(direction);
      if (isRough && planes.isRough(next)) {
        const cost = search.pace.length(direction) * search.pace.priceOf(view, next);
        search.reach(node, next, x + dxOf(direction), y + dyOf(direction), g + cost, direction);
      } else if (isSwept(view, direction)) {
        sweep(search, planes, node, x, y, g, direction, horizon, longest);
      } else {
        jump(search, planes, node, x, y, g, direction, horizon);
      }
    }
    if (isRough && view.hasLeaps(cell)) reachLeaps(search, node, x, y);
  }
}

export const jumps: Expander = new JumpExpander();

// @inline
function movesAtRough(planes: StopPlanes, cell: i32, state: i32): i32 {
  let moves = planes.movesAtRough(cell, state & HEADING);
  for (let ties = state >> TIES_SHIFT; ties !== 0; ties &= ties - 1)
    moves |= planes.movesAtRough(cell, lowestBit(ties));
  return moves;
}

/**
 * Scans a straight line, whose first step is legal, and queues where that ends: at a goal on the way, a jump point or
 * the horizon. Returns true if the line ends at a wall, whatever goal lies before it.
 */
// @inline
function jump(
  search: Search,
  planes: StopPlanes,
  parent: i32,
  x: i32,
  y: i32,
  g: f64,
  direction: i32,
  horizon: i32,
): bool {
  const board = search.view.board;
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const bit = planes.bitAt(direction, x, y);
  let distance: i32;
  let isDeadEnd: bool;
  while (true) {
    distance = lesser(runAfter(planes.words, bit, horizon) + 1, horizon);
    isDeadEnd = !board.isFree(x + distance * dx, y + distance * dy);
    if (isDeadEnd || planes.tiles.has(x + distance * dx, y + distance * dy)) break;
    planes.reveal(x + distance * dx, y + distance * dy);
  }
  const goals = dx === 0 ? search.target.columns : search.target.rows;
  const line = dx === 0 ? x : y;
  const toGoal = goals.spans(line) ? goals.stepsToSpan(line, dx === 0 ? y + dy : x + dx, dx + dy) + 1 : NO_GOAL;
  if (toGoal < distance || !isDeadEnd) {
    distance = lesser(distance, toGoal);
    x += distance * dx;
    y += distance * dy;
    // All places on the way are smooth, so they have the price of the last.
    const cell = board.cellAt(x, y);
    search.reach(
      parent,
      cell,
      x,
      y,
      g + search.pace.straight * distance * search.pace.priceOf(search.view, cell),
      direction,
    );
  }
  return isDeadEnd;
}

/** Walks a diagonal, whose first step is legal, and jumps along two lines from each place that is not known to be idle. */
function sweep(
  search: Search,
  planes: StopPlanes,
  parent: i32,
  x: i32,
  y: i32,
  g: f64,
  direction: i32,
  horizon: i32,
  longest: i32,
): void {
  const view = search.view;
  const rows = search.target.rows;
  const columns = search.target.columns;
  const idle = planes.idle;
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const firstScan = firstScanOf(direction);
  const secondScan = secondScanOf(direction);
  const natural = (1 << direction) | (1 << firstScan) | (1 << secondScan);
  const approach = dx === 0 ? rows.linesAhead(y, dy) : lesser(columns.linesAhead(x, dx), rows.linesAhead(y, dy));
  const usesIdle = horizon === FAR_HORIZON;
  if (usesIdle) idle.open();
  const step = search.pace.length(direction) * search.pace.priceOf(view, view.board.cellAt(x + dx, y + dy));
  const last = lesser(longest, approach + OVERSHOOT) + 1;
  let toGoalLine = 0;
  let steps = 0;
  while (true) {
    if (toGoalLine === 0) toGoalLine = lesser(rows.stepsToLine(y, dy), dx === 0 ? NO_GOAL : columns.stepsToLine(x, dx));
    const idleSteps = usesIdle ? runAfter(idle.words, idle.bitAt(direction, x, y), 0) : 0;
    const stride = lesser(lesser(idleSteps + 1, toGoalLine), last - steps);
    x += stride * dx;
    y += stride * dy;
    steps += stride;
    toGoalLine -= stride;
    planes.reveal(x, y);
    const cell = view.board.cellAt(x, y);
    const moves = view.canonicalMoves(cell, direction);
    const here = g + step * steps;
    if (
      steps === last ||
      (moves & ~natural) !== 0 ||
      planes.isRough(cell) ||
      (toGoalLine === 0 && search.target.contains(x, y))
    ) {
      search.reach(parent, cell, x, y, here, direction);
      break;
    }
    let isIdle = usesIdle;
    if (((moves >> firstScan) & 1) !== 0 && !jump(search, planes, parent, x, y, here, firstScan, horizon))
      isIdle = false;
    if (((moves >> secondScan) & 1) !== 0 && !jump(search, planes, parent, x, y, here, secondScan, horizon))
      isIdle = false;
    if (((moves >> direction) & 1) === 0) break;
    if (isIdle) idle.learn(direction, x, y);
  }
  search.skipped += steps;
}
