import { directionOf, isDiagonal, signOf } from "../grid/direction";
import { Rule } from "../grid/movement";
import { xOf, yOf } from "../grid/point";
import { Space } from "../grid/space";
import { greater, magnitude } from "../target/integers";
import { LineWalk } from "./line-walk";

const walk = new LineWalk();

/** The rule by which a line at any angle passes a corner. */
export function lineRule(rule: Rule): Rule {
  return rule === Rule.Never ? Rule.NoCornerCutting : rule;
}

/** Whether a unit can follow the line between two points; with `ofOneCost`, over cells that all cost the same. */
export function isLineOpen(space: Space, from: i32, to: i32, rule: Rule, ofOneCost: bool): bool {
  let cell = space.board.cellAt(xOf(from), yOf(from));
  const checksCosts = ofOneCost && space.weighted;
  const cost = space.terrain.costOf(cell);
  walk.start(xOf(to) - xOf(from), yOf(to) - yOf(from));
  for (let direction = walk.step(); direction >= 0; direction = walk.step()) {
    if (!space.canStep(cell, direction, rule)) return false;
    cell += space.offset(direction);
    if (checksCosts && space.terrain.costs[cell] !== cost) return false;
  }
  return true;
}

/** Whether a line runs along a row, a column or a diagonal. */
// @inline
export function isAligned(dx: i32, dy: i32): bool {
  return dx === 0 || dy === 0 || dx === dy || dx === -dy;
}

/** What a line costs, as users count. One that is not aligned must lie over cells of one cost. */
export function lineCost(space: Space, from: i32, to: i32): f64 {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  let cell = space.board.cellAt(xOf(to), yOf(to));
  if (!isAligned(dx, dy)) return Math.sqrt((dx * dx + dy * dy) as f64) * space.terrain.costOf(cell);
  const steps = greater(magnitude(dx), magnitude(dy));
  const direction = directionOf(signOf(dx), signOf(dy));
  const length = isDiagonal(direction) ? space.diagonalCost : 1;
  if (!space.weighted) return length * space.cheapest * steps;
  let sum: f64 = 0;
  for (let step = 0; step < steps; step++) {
    sum += space.terrain.costs[cell];
    cell -= space.offset(direction);
  }
  return length * sum;
}
