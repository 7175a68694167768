import { Board } from "../grid/board";
import { EAST, NORTH, SOUTH, WEST, dxOf, dyOf, isDiagonal } from "../grid/direction";
import { Rule } from "../grid/movement";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { greater, lesser, lowestBit, magnitude, oneIf } from "../target/integers";
import { scanBackward, scanForward } from "./jump-scan";

// A scan along a line costs little up to here, however near the goal is.
const SHORTEST_HORIZON: i32 = 64;

/** How many steps a sweep goes on once it leads away from the goals. From a node left there, it may never resume. */
export const OVERSHOOT: i32 = 20;

/**
 * Jump point search. The turning points on a diagonal are not queued: the straight jump points seen from them
 * are, and the route puts the turn back. No scan goes farther than the whole path is known to be long; it leaves
 * a node where it stops, so that a short query on a huge open map does not pay for the map.
 */
class JumpExpander extends Expander {
  expand(search: Search, node: i32): void {
    const space = search.space;
    const cell = search.nodes.keys[node];
    const g = search.nodes.g[node];
    const y = space.board.rowOf(cell);
    const x = cell - y * space.board.stride;
    const reach = ((Math.min((g + search.estimate(x, y)) / space.straight, 65536) as i32) | 0) + 1;
    const horizon = greater(reach, SHORTEST_HORIZON);
    for (let moves = space.canonicalMoves(cell, search.nodes.heading(node)); moves !== 0; moves &= moves - 1) {
      const direction = lowestBit(moves);
      if (isDiagonal(direction)) sweepDiagonal(search, node, x, y, g, direction, reach);
      else if (space.rule === Rule.Never && dxOf(direction) === 0) sweepColumn(search, node, x, y, g, direction, reach);
      else jump(search, node, x, y, g, direction, horizon);
    }
  }
}

export const jumps: Expander = new JumpExpander();

function jump(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, horizon: i32): void {
  const isVertical = dxOf(direction) === 0;
  const plane = isVertical ? search.space.board.columns : search.space.board.rows;
  const bit = isVertical ? plane.bitAt(y, x) : plane.bitAt(x, y);
  const lead = leadOf(search.space.rule);
  const distance =
    direction <= SOUTH
      ? scanForward(plane.words, plane.stride, bit, lead, horizon)
      : scanBackward(plane.words, plane.stride, bit, lead, horizon);
  land(search, parent, x, y, g, direction, distance, horizon);
}

/** Queues where a scan ended: at a goal on the way, a jump point or the horizon, but not at a wall. */
function land(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, distance: i32, horizon: i32): void {
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const goals = dx === 0 ? search.target.columns : search.target.rows;
  const line = dx === 0 ? x : y;
  if (magnitude(distance) > horizon) distance = horizon;
  if (goals.spans(line)) {
    const toGoal = goals.stepsToGoal(line, dx === 0 ? y + dy : x + dx, dx + dy, magnitude(distance)) + 1;
    if (toGoal <= magnitude(distance)) distance = toGoal;
  }
  if (distance <= 0) return;
  x += distance * dx;
  y += distance * dy;
  search.reach(parent, search.space.board.cellAt(x, y), x, y, g + search.space.straight * distance, direction);
}

// @inline
function leadOf(rule: Rule): i32 {
  return rule < Rule.NoCornerCutting ? 1 : 0;
}

/** Most of a search's time goes here, so what the loop reads is held in locals, and most steps make no call. */
function sweepDiagonal(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, reach: i32): void {
  const space = search.space;
  const board = space.board;
  const rule = space.rule;
  const lead = leadOf(rule);
  const horizon = greater(reach, SHORTEST_HORIZON);
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const rows = board.rows.words;
  const rowStride = board.rows.stride;
  const columns = board.columns.words;
  const columnStride = board.columns.stride;
  const firstGoalRow = search.target.rows.firstLine;
  const lastGoalRow = search.target.rows.lastLine;
  const firstGoalColumn = search.target.columns.firstLine;
  const lastGoalColumn = search.target.columns.lastLine;
  const diagonal = space.diagonal;
  let rowBit = board.rows.bitAt(x + dx, y + dy);
  let columnBit = board.columns.bitAt(y + dy, x + dx);
  const rowStep = dy * rowStride + dx;
  const columnStep = dx * columnStride + dy;
  const approach = lesser(search.target.columns.linesAhead(x, dx), search.target.rows.linesAhead(y, dy));
  const mostSteps = lesser(reach, approach + OVERSHOOT);
  let steps = 0;
  while (true) {
    x += dx;
    y += dy;
    g += diagonal;
    const onGoalRow = ((y - firstGoalRow) | (lastGoalRow - y)) >= 0;
    const onGoalColumn = ((x - firstGoalColumn) | (lastGoalColumn - x)) >= 0;
    if (
      ++steps > mostSteps ||
      (lead > 0 && isForcedOnDiagonal(board, x, y, dx, dy)) ||
      (onGoalRow && onGoalColumn && search.target.contains(x, y))
    ) {
      search.reach(parent, board.cellAt(x, y), x, y, g, direction);
      break;
    }
    const across =
      dx > 0
        ? scanForward(rows, rowStride, rowBit, lead, horizon)
        : scanBackward(rows, rowStride, rowBit, lead, horizon);
    const down =
      dy > 0
        ? scanForward(columns, columnStride, columnBit, lead, horizon)
        : scanBackward(columns, columnStride, columnBit, lead, horizon);
    if (across > 0 || across < -horizon || onGoalRow)
      land(search, parent, x, y, g, dx > 0 ? EAST : WEST, across, horizon);
    if (down > 0 || down < -horizon || onGoalColumn)
      land(search, parent, x, y, g, dy > 0 ? SOUTH : NORTH, down, horizon);
    rowBit += rowStep;
    columnBit += columnStep;
    const freeSides = oneIf(across !== 0) + oneIf(down !== 0);
    if ((oneIf(freeSides >= rule) & (rows[rowBit >> 5] >> (rowBit & 31))) === 0) break;
  }
  search.skipped += steps;
}

/** Only where corners may be cut. */
function isForcedOnDiagonal(board: Board, x: i32, y: i32, dx: i32, dy: i32): bool {
  return (
    (!board.isFree(x - dx, y) && board.isFree(x - dx, y + dy)) ||
    (!board.isFree(x, y - dy) && board.isFree(x + dx, y - dy))
  );
}

/** Without diagonals, the vertical axis plays their part. */
function sweepColumn(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, reach: i32): void {
  const board = search.space.board;
  const horizon = greater(reach, SHORTEST_HORIZON);
  const dy = dyOf(direction);
  const mostSteps = lesser(reach, search.target.rows.linesAhead(y, dy) + OVERSHOOT);
  let steps = 0;
  do {
    y += dy;
    g += search.space.straight;
    if (++steps > mostSteps || search.target.contains(x, y)) {
      search.reach(parent, board.cellAt(x, y), x, y, g, direction);
      break;
    }
    jump(search, parent, x, y, g, EAST, horizon);
    jump(search, parent, x, y, g, WEST, horizon);
  } while (board.isFree(x, y + dy));
  search.skipped += steps;
}
