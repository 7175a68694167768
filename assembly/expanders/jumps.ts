// Harabor and Grastien, "Online Graph Pruning for Pathfinding on Grid Maps", AAAI 2011, and "Improving Jump Point
// Search", ICAPS 2014. Of all equal paths only the one that goes diagonally first is followed, so a search can jump
// along a line to the next place where such a path may turn. It needs square cells. Where costs or moves are uneven,
// jumps stop at rough places (see rough-moves.ts).
//
// The turning points on a diagonal are not queued: the straight jump points seen from them are, and the route puts
// the turn back. A scan or a sweep that has gone far enough leaves a node to resume from, so that a short query on a
// huge open map does not pay for the map. scans.ts finds where a node's jumps land, and landings.ts keeps that.
import { dxOf, dyOf, isDiagonal } from "../map/direction";
import { pack, xOf, yOf } from "../map/point";
import { lowestBit } from "../platform/integers";
import { Expander } from "../search/expander";
import { CLOSED, HEADING, TIES_SHIFT } from "../search/node-pool";
import { Search } from "../search/search";
import { HEADER, LANDING_SIZE, landingDx, landingDy, landingHeading } from "../view/landings";
import { StopPlanes } from "../view/stop-planes";
import { View } from "../view/view";
import { reachByJump, reachGoalInSight, reachGoals } from "./goal-jumps";
import { reachLeaps, reachNeighbors } from "./neighbors";
import { HORIZON, NEAR_HORIZON, SWEEP_PERIOD, scan } from "./scans";

// The variant of a record is the state of a node with one heading at a smooth place, which says what its moves are.
// For any other node it is this flag and the moves.
const BY_MOVES: i32 = 1 << 8;
const NEAR: i32 = 1 << 9;

class JumpExpander extends Expander {
  expand(search: Search, node: i32): void {
    if (node === 0 && reachGoalInSight(search, node)) return;
    const nodes = search.nodes;
    const planes = search.view.stopPlanes();
    const point = nodes.points[node];
    // No path through this node is shorter than its f, which is the priority that it left the open list with.
    const near = search.open.heap.priority < NEAR_HORIZON * search.pace.usualStep ? NEAR : 0;
    const state: i32 = nodes.states[node];
    let record = state < 2 * CLOSED ? nodes.hints[node] : -1;
    if (!planes.landings.isRecord(record, point, state | near)) {
      record = findRecord(search, planes, node, near);
      if (record < 0) return;
    }
    const landings = planes.landings;
    const words = landings.words.items;
    const end = landings.after(record);
    for (let i = record + HEADER; i < end; i += LANDING_SIZE) {
      const dx = landingDx(words[i]);
      const child = reachByJump(
        search,
        node,
        xOf(point),
        yOf(point),
        dx,
        landingDy(words[i]),
        landingHeading(words[i]),
      );
      if (child >= 0) nodes.hints[child] = words[i + 1];
    }
    const rows = search.target.rows;
    const columns = search.target.columns;
    if (landings.touches(record, columns.firstLine, rows.firstLine, columns.lastLine, rows.lastLine))
      reachGoals(search, planes, node, record, near === 0 ? HORIZON : NEAR_HORIZON);
  }
}

export const jumps: Expander = new JumpExpander();

/** The record of a node whose hint has failed: one that was kept, or a new one. -1 if it has no jumps. */
// @inline
function findRecord(search: Search, planes: StopPlanes, node: i32, near: i32): i32 {
  const nodes = search.nodes;
  const point = nodes.points[node];
  const state: i32 = nodes.states[node];
  const isRough = planes.isRoughAt(xOf(point), yOf(point));
  const moves = isRough ? stepOverRough(search, planes, node, xOf(point), yOf(point)) : search.canonicalMoves(node);
  if (moves === 0) return -1;
  const variant = (isRough || state >= 2 * CLOSED ? BY_MOVES | moves : state) | near;
  let record = planes.landings.find(point, variant);
  if (record < 0) {
    record = scanAndKeep(planes, point, moves, variant);
    search.skipped += planes.landings.sweptInAll(record);
  } else if (variant === (state | near) && nodes.parents[node] >= 0) {
    planes.landings.link(nodes.hints[nodes.parents[node]], record, state & HEADING);
  }
  nodes.hints[node] = record;
  return record;
}

// @inline
function scanAndKeep(planes: StopPlanes, point: i32, moves: i32, variant: i32): i32 {
  const isKept = planes.countScan();
  const record = scan(planes, point, moves, (variant & NEAR) !== 0);
  if (isKept) planes.landings.keep(variant);
  return record;
}

/**
 * Works out the records of the places in a row that long searches may expand: its jump points, and the places where
 * sweeps are cut. Returns false once there is little room for more.
 */
export function learnJumps(view: View, y: i32): bool {
  const planes = view.stopPlanes();
  const board = view.board;
  const headings = y % SWEEP_PERIOD === 0 ? 8 : 4;
  for (let x = board.nextFree(0, y, board.width); x < board.width; x = board.nextFree(x + 1, y, board.width)) {
    if (planes.isRoughAt(x, y)) continue;
    for (let heading = 0; heading < headings; heading++) {
      const moves = view.canonicalMoves(board.cellAt(x, y), heading);
      if ((moves & ~(isDiagonal(heading) ? 0 : 1 << heading)) === 0) continue;
      if (!board.isFree(x - dxOf(heading), y - dyOf(heading))) continue;
      if (planes.landings.isHalfFull()) return false;
      if (planes.landings.find(pack(x, y), heading | CLOSED) < 0)
        scanAndKeep(planes, pack(x, y), moves, heading | CLOSED);
    }
  }
  return true;
}

/** From a rough place, offers the steps to other rough ones and the leaps. Returns the moves that are left to jump. */
function stepOverRough(search: Search, planes: StopPlanes, node: i32, x: i32, y: i32): i32 {
  const cell = search.nodes.keys[node];
  const state: i32 = search.nodes.states[node];
  let moves = planes.movesAtRough(cell, state & HEADING);
  for (let ties = state >> TIES_SHIFT; ties !== 0; ties &= ties - 1)
    moves |= planes.movesAtRough(cell, lowestBit(ties));
  const steps = planes.towardRough(x, y, moves);
  reachNeighbors(search, node, steps);
  if (search.view.hasLeaps(cell)) reachLeaps(search, node);
  return moves ^ steps;
}
