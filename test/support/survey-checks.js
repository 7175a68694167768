// What the manual promises of ranges and flow fields. Each check takes one twin from each backend.
import assert from "node:assert/strict";
import { cellsOf } from "./layout.js";
import { assertClose, assertNear, checkNoPath, checkWalk } from "./path-checks.js";
import { Rules } from "./reference.js";
import { agreed } from "./twins.js";

function checkListing(rules, listed, right) {
  const costs = new Map(right.map((cell) => [rules.key(cell), cell.cost]));
  assert.deepEqual(listed.map((cell) => rules.key(cell)).sort(), [...costs.keys()].sort(), "the cells in range");
  for (const [at, cell] of listed.entries()) {
    assertNear(cell.cost, costs.get(rules.key(cell)), "a cell's cost");
    assert.ok(at === 0 || listed[at - 1].cost <= cell.cost * (1 + 1e-10), "the cheapest do not come first");
  }
}

/** Checks `range` and `reachable` from a start, and the paths to the `asked` points and to the dearest cell. */
export function checkRange(finders, { plain, settings }, start, options, asked) {
  const rules = new Rules(plain, settings, { ...options, standing: [start] });
  const right = rules.inRange(start, options.maxCost);
  const ranges = finders.map((finder) => finder.range(start, options));
  const [size, listed] = agreed(ranges, (range) => [range.size, [...range]]);
  assert.equal(size, right.length, "size");
  checkListing(rules, listed, right);
  if (!options.stopAt && !options.penalties) {
    const reachable = agreed(finders, (finder) => finder.reachable(start, options));
    checkListing(rules, reachable, right);
  }
  for (const { x, y } of [start, ...asked, ...right.slice(-1)]) {
    const rightCost = right.find((cell) => cell.x === x && cell.y === y)?.cost ?? Infinity;
    const [cost, path] = agreed(ranges, (range) => [range.costAt({ x, y }), range.pathTo({ x, y })]);
    assertNear(cost, rightCost, "costAt");
    if (rightCost === Infinity) {
      checkNoPath(path);
      continue;
    }
    checkWalk(rules, path, start, assertNear);
    assertNear(path.cost, rightCost, "the cost of pathTo");
    assert.deepEqual([path.status, path.goalIndex, path.waypoints.at(-1)], ["found", 0, { x, y }]);
    const passed = path.cells().slice(1, -1);
    assert.ok(!passed.some((cell) => rules.stops.has(rules.key(cell))), "it goes on from a stopAt cell");
  }
}

/** Checks a field's cost at a point, and that following it from there arrives for that cost. */
export function checkField(fields, { plain, settings }, point, goal, options = {}) {
  const goals = [goal].flat();
  const query = { ...options, freed: goals.flatMap(cellsOf) };
  const rules = new Rules(plain, settings, { ...query, standing: [point] });
  const right = rules.answer(point, goals, options).cost;
  const cost = agreed(fields, (field) => field.costAt(point));
  assertNear(cost, right, "costAt");

  // After one step, a large unit that did not fit frees other cells than those that the cost was worked out with.
  const isStuck = rules.size > 1 && !new Rules(plain, settings, query).fits(point);
  const cells = [point];
  for (let next; (next = agreed(fields, (field) => field.next(cells.at(-1))));) {
    assert.ok(cells.push(next) <= 4 * rules.walls.length, "it leads in a circle");
    if (isStuck) break;
  }
  if (right === Infinity) return assert.deepEqual(cells, [point]);
  const hasArrived = (cell) => goals.some((each) => rules.arrives(cell, each, options.within));
  assert.ok(!cells.slice(0, -1).some(hasArrived), "it leads on from a goal");
  assert.ok(hasArrived(cells.at(-1)) || (isStuck && cells.length > 1), "it stops short of the goals");
  const rest = isStuck ? rules.answer(cells.at(-1), goals, options).cost : 0;
  assertNear(rules.walk(cells) + rest, right, "the cost of following it");
}

/** Checks the cost from one start to every cell in reach. One flood pays for them all, so rare faults show. */
export function checkEveryGoal(finder, { plain, settings }, start) {
  for (const { x, y, cost } of new Rules(plain, settings, { standing: [start] }).flood(start).values()) {
    assertClose(finder.findPath(start, { x, y }).cost, cost, `the cost to (${x}, ${y})`);
  }
}
