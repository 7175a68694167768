// How jumps find where they land: by counting bits in the stop planes. What a scan meets cannot be predicted, so
// this is arithmetic and not branches where it can be.
import { NO_GOAL } from "../goals/spans";
import { Target } from "../goals/target";
import { runAfter } from "../map/bits";
import { Board } from "../map/board";
import { SOUTH, dxOf, dyOf } from "../map/direction";
import { lesser, lowestBit, oneIf } from "../platform/integers";
import { Search } from "../search/search";
import { FAR_HORIZON, firstScanOf, secondScanOf } from "../view/idle-planes";
import { MOST_SWEPT } from "../view/landings";
import { sweptMoves } from "../view/movement";
import { StopPlanes } from "../view/stop-planes";

/** How far scans go while the whole path may be this short. */
export const NEAR_HORIZON: i32 = 48;
/** The most steps that a sweep goes on once it leads away from the goals. From a node left there, it may never resume. */
export const OVERSHOOT: i32 = 20;

/** Fills the draft of `planes.landings` with where these moves from a place land. */
export function scan(search: Search, planes: StopPlanes, x: i32, y: i32, moves: i32, isNear: bool): void {
  const target = search.target;
  const board = search.view.board;
  const horizon = isNear ? NEAR_HORIZON : FAR_HORIZON;
  const longest = isNear ? (((search.open.heap.priority / search.pace.usualStep) as i32) | 0) + 2 : MOST_SWEPT;
  const swept = moves & sweptMoves(search.view.rule);
  const mayMeetGoal = target.rows.spans(y) || target.columns.spans(x);
  planes.landings.reserve(4);
  for (let rest = moves ^ swept; rest !== 0; rest &= rest - 1) {
    const direction = lowestBit(rest);
    if (mayMeetGoal) jumpNearGoals(planes, board, target, x, y, 0, 0, direction, horizon);
    else jump(planes, board, x, y, 0, 0, direction, horizon);
  }
  for (let rest = swept; rest !== 0; rest &= rest - 1) sweep(search, planes, x, y, lowestBit(rest), horizon, longest);
}

/** The steps along a straight line to a wall, a jump point, the horizon or a tile that is not known. */
// @inline
function stepsToStop(planes: StopPlanes, x: i32, y: i32, direction: i32, horizon: i32): i32 {
  return lesser(runAfter(planes.words, planes.bitAt(direction, x, y), horizon) + 1, horizon);
}

/**
 * Scans a straight line from (x, y), which is (offsetX, offsetY) from the node, and lands at a jump point or the
 * horizon. Returns how far that is, or 0 if the line ends at a wall.
 */
// @inline
function jump(
  planes: StopPlanes,
  board: Board,
  x: i32,
  y: i32,
  offsetX: i32,
  offsetY: i32,
  direction: i32,
  horizon: i32,
): i32 {
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  let distance = stepsToStop(planes, x, y, direction, horizon);
  distance *= oneIf(board.isFree(x + distance * dx, y + distance * dy));
  if (!planes.tiles.has(x + distance * dx, y + distance * dy))
    distance = revealAlong(planes, board, x, y, direction, horizon);
  planes.landings.landIf(distance > 0, offsetX + distance * dx, offsetY + distance * dy, direction);
  return distance;
}

/** The distance of a jump that runs into tiles which have yet to be worked out. */
function revealAlong(planes: StopPlanes, board: Board, x: i32, y: i32, direction: i32, horizon: i32): i32 {
  while (true) {
    const distance = stepsToStop(planes, x, y, direction, horizon);
    const endX = x + distance * dxOf(direction);
    const endY = y + distance * dyOf(direction);
    if (!board.isFree(endX, endY)) return 0;
    if (planes.tiles.has(endX, endY)) return distance;
    planes.reveal(endX, endY);
  }
}

/** As `jump`, but it lands at a goal if one comes first. That does not change what it returns. */
function jumpNearGoals(
  planes: StopPlanes,
  board: Board,
  target: Target,
  x: i32,
  y: i32,
  offsetX: i32,
  offsetY: i32,
  direction: i32,
  horizon: i32,
): i32 {
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const distance = revealAlong(planes, board, x, y, direction, horizon);
  const goals = dx === 0 ? target.columns : target.rows;
  const line = dx === 0 ? x : y;
  const toGoal = goals.spans(line) ? goals.stepsToSpan(line, dx === 0 ? y + dy : x + dx, dx + dy) + 1 : NO_GOAL;
  const steps = toGoal !== NO_GOAL && toGoal < stepsToStop(planes, x, y, direction, horizon) ? toGoal : distance;
  planes.landings.landIf(steps > 0, offsetX + steps * dx, offsetY + steps * dy, direction);
  return distance;
}

/** Walks a diagonal, whose first step is legal, and jumps along two lines from each place that is not known to be idle. */
// @inline
function sweep(search: Search, planes: StopPlanes, x: i32, y: i32, direction: i32, horizon: i32, longest: i32): void {
  const view = search.view;
  const board = view.board;
  const target = search.target;
  const rows = target.rows;
  const columns = target.columns;
  const idle = planes.idle;
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  const firstScan = firstScanOf(direction);
  const secondScan = secondScanOf(direction);
  const natural = (1 << direction) | (1 << firstScan) | (1 << secondScan);
  const approach = dx === 0 ? rows.linesAhead(y, dy) : lesser(columns.linesAhead(x, dx), rows.linesAhead(y, dy));
  const last = lesser(longest, approach + lesser(longest >> 2, OVERSHOOT) + 1);
  planes.landings.reserve(2 * last);
  let toGoalLine = 0;
  let steps = 0;
  // Most sweeps among close walls end at once, and are quicker without a look at the idle planes.
  let usesIdle = false;
  while (true) {
    if (toGoalLine === 0) toGoalLine = lesser(rows.stepsToLine(y, dy), dx === 0 ? NO_GOAL : columns.stepsToLine(x, dx));
    const idleSteps = usesIdle ? runAfter(idle.words, idle.bitAt(direction, x, y), 0) : 0;
    const stride = lesser(lesser(idleSteps + 1, toGoalLine), last - steps);
    x += stride * dx;
    y += stride * dy;
    steps += stride;
    toGoalLine -= stride;
    planes.reveal(x, y);
    const cell = board.cellAt(x, y);
    const moves = view.canonicalMoves(cell, direction);
    if (
      steps === last ||
      (moves & ~natural) !== 0 ||
      planes.isRough(cell) ||
      (toGoalLine === 0 && target.contains(x, y))
    ) {
      planes.landings.landIf(true, steps * dx, steps * dy, direction);
      break;
    }
    let distances: i32;
    if (toGoalLine === 0) {
      distances = jumpNearGoals(planes, board, target, x, y, steps * dx, steps * dy, firstScan, horizon);
      distances += jumpNearGoals(planes, board, target, x, y, steps * dx, steps * dy, secondScan, horizon);
    } else {
      distances = jump(planes, board, x, y, steps * dx, steps * dy, firstScan, horizon);
      distances += jump(planes, board, x, y, steps * dx, steps * dy, secondScan, horizon);
    }
    if (((moves >> direction) & 1) === 0) break;
    if (usesIdle && distances === 0) idle.learn(direction, x, y);
    if (!usesIdle && steps > 1 && horizon === FAR_HORIZON) {
      idle.open();
      usesIdle = true;
    }
  }
  const down = SOUTH + 1 - dy;
  planes.landings.noteSweep(steps, dx === 0 ? down : firstScan, down);
}
