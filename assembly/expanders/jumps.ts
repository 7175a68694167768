import { EAST, NORTH, SOUTH, WEST, dxOf, dyOf, isDiagonal } from "../grid/direction";
import { Rule } from "../grid/movement";
import { Expander } from "../search/expander";
import { Search } from "../search/search";
import { greater, lowestBit, magnitude } from "../target/integers";
import { scanBackward, scanForward } from "./jump-scan";

// A scan along a line costs little up to here, however near the goal is.
const SHORTEST_HORIZON: i32 = 64;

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
      else if (dyOf(direction) === 0) jumpAlongRow(search, node, x, y, g, dxOf(direction), horizon);
      else if (space.rule === Rule.Never) sweepColumn(search, node, x, y, g, direction, reach);
      else jumpAlongColumn(search, node, x, y, g, dyOf(direction), horizon);
    }
  }
}

export const jumps: Expander = new JumpExpander();

/** Returns 1 if the first cell along the line is free, else 0. */
// @inline
function jump(search: Search, parent: i32, x: i32, y: i32, g: f64, step: i32, horizon: i32, vertical: bool): i32 {
  const space = search.space;
  const plane = vertical ? space.board.columns : space.board.rows;
  const goals = vertical ? search.target.columns : search.target.rows;
  const line = vertical ? x : y;
  const position = vertical ? y : x;
  const bit = plane.bitAt(position, line);
  const lead = space.rule < Rule.NoCornerCutting ? 1 : 0;
  let distance = step > 0 ? scanForward(plane, bit, lead, horizon) : scanBackward(plane, bit, lead, horizon);
  if (distance === 0) return 0;
  if (magnitude(distance) > horizon) distance = horizon;
  if (goals.spans(line)) {
    const toGoal = goals.stepsToGoal(line, position + step, step, magnitude(distance)) + 1;
    if (toGoal <= magnitude(distance)) distance = toGoal;
  }
  if (distance > 0) {
    if (vertical) y += distance * step;
    else x += distance * step;
    const heading = vertical ? (step > 0 ? SOUTH : NORTH) : step > 0 ? EAST : WEST;
    search.reach(parent, space.board.cellAt(x, y), x, y, g + space.straight * distance, heading);
  }
  return 1;
}

function jumpAlongRow(search: Search, parent: i32, x: i32, y: i32, g: f64, dx: i32, horizon: i32): i32 {
  return jump(search, parent, x, y, g, dx, horizon, false);
}

function jumpAlongColumn(search: Search, parent: i32, x: i32, y: i32, g: f64, dy: i32, horizon: i32): i32 {
  return jump(search, parent, x, y, g, dy, horizon, true);
}

function sweepDiagonal(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, reach: i32): void {
  const space = search.space;
  const board = space.board;
  const horizon = greater(reach, SHORTEST_HORIZON);
  const cutsCorners = space.rule < Rule.NoCornerCutting;
  const dx = dxOf(direction);
  const dy = dyOf(direction);
  let steps = 0;
  while (true) {
    x += dx;
    y += dy;
    g += space.diagonal;
    const forced =
      cutsCorners &&
      ((!board.isFree(x - dx, y) && board.isFree(x - dx, y + dy)) ||
        (!board.isFree(x, y - dy) && board.isFree(x + dx, y - dy)));
    if (++steps > reach || forced || search.target.contains(x, y)) {
      search.reach(parent, board.cellAt(x, y), x, y, g, direction);
      break;
    }
    const freeSides =
      jump(search, parent, x, y, g, dx, horizon, false) + jump(search, parent, x, y, g, dy, horizon, true);
    if (freeSides < space.rule || !board.isFree(x + dx, y + dy)) break;
  }
  search.skipped += steps;
}

/** Without diagonals, the vertical axis plays their part. */
function sweepColumn(search: Search, parent: i32, x: i32, y: i32, g: f64, direction: i32, reach: i32): void {
  const board = search.space.board;
  const horizon = greater(reach, SHORTEST_HORIZON);
  const dy = dyOf(direction);
  let steps = 0;
  do {
    y += dy;
    g += search.space.straight;
    if (++steps > reach || search.target.contains(x, y)) {
      search.reach(parent, board.cellAt(x, y), x, y, g, direction);
      break;
    }
    jumpAlongRow(search, parent, x, y, g, 1, horizon);
    jumpAlongRow(search, parent, x, y, g, -1, horizon);
  } while (board.isFree(x, y + dy));
  search.skipped += steps;
}
