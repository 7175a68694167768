// What the manual promises of any answer, whatever the algorithm and options.
import assert from "node:assert/strict";
import { Rules, cellsOnLine, cornersOf, isClose } from "./reference.js";

const SELDOM_CHEAPEST = ["bfs", "best-first", "beam", "theta", "hpa"];

export function assertClose(actual, expected, what) {
  assert.ok(isClose(actual, expected), `${what} is ${actual}, not ${expected}`);
}

/** For the costs in fields and ranges, which count a diagonal to ten decimals and are not added up again. */
export function assertNear(actual, expected, what) {
  const isNear = actual === expected || Math.abs(actual - expected) <= 1e-10 * Math.min(actual, expected);
  assert.ok(isNear, `${what} is ${actual}, not ${expected}`);
}

function assertAtMost(actual, most, what) {
  assert.ok(actual <= most || isClose(actual, most), `${what} is ${actual}, more than ${most}`);
}

/** Walks a path, and checks that it is legal and that its cost, waypoints and cells all tell the same story. */
export function checkWalk(rules, path, start) {
  const { waypoints } = path;
  const cells = path.cells();
  assert.deepEqual([waypoints[0], cells[0], cells.at(-1)], [start, start, waypoints.at(-1)]);
  assert.ok(rules.walk(cells) < Infinity, "the cells cannot be walked");
  if (!path.anyAngle) {
    assert.deepEqual(waypoints, cornersOf(cells));
    assertClose(path.cost, rules.walk(cells), "the cost of the walk");
    return;
  }
  const lines = waypoints.slice(1).map((to, at) => lineCost(rules, waypoints[at], to));
  assertClose(
    path.cost,
    lines.reduce((sum, cost) => sum + cost, 0),
    "the cost of the lines",
  );
}

function lineCost(rules, from, to) {
  assert.ok(rules.sees(from, to) && rules.fits(to), `the line to (${to.x}, ${to.y}) is not clear`);
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const charges = cellsOnLine(from, to)
    .slice(1)
    .map((cell) => rules.charge(cell));
  assert.ok(charges.length > 0, "a waypoint is repeated");
  if (across > 0 && down > 0 && across !== down) {
    assert.equal(new Set(charges).size, 1, "a slanted line crosses cells of different costs");
    return Math.hypot(across, down) * charges[0];
  }
  const diagonal = rules.diagonals === "never" ? Math.SQRT2 : rules.diagonalCost;
  return (across === down ? diagonal : 1) * charges.reduce((sum, charge) => sum + charge);
}

/** Checks the answer to a query against the reference. `optimal` is what the finder claims. */
export function checkAnswer(path, { plain, settings, optimal }, start, goal, options = {}) {
  const { within, maxCost = Infinity, maxExpansions = Infinity, smooth = false } = options;
  const { algorithm, weight = 1, heuristic } = settings;
  const goals = [goal].flat();
  const rules = new Rules(plain, settings, { avoid: options.avoid, standing: [start] });
  const right = rules.answer(start, goals, options);
  assertAtMost(path.stats.expanded, maxExpansions, "the work");
  if (algorithm !== "theta") assert.equal(path.anyAngle, smooth);
  if (path.status === "none") {
    assert.equal(right.status, "none", "there is a path");
    assert.deepEqual([path.cost, path.waypoints, path.cells()], [Infinity, [], []]);
    return;
  }
  checkWalk(rules, path, start);
  assertAtMost(path.cost, maxCost, "the cost");
  if (path.status === "stopped") {
    assert.ok(algorithm === "beam" || path.stats.expanded === maxExpansions, "it stopped before its limit");
    return;
  }

  const end = path.waypoints.at(-1);
  assert.equal(
    path.status === "found",
    goals.some((each) => rules.arrives(end, each, within)),
    `"${path.status}" does not fit where it ends`,
  );
  const gap = ({ x, y }) => Math.min(...goals.map((each) => Math.hypot(each.x - x, each.y - y)));
  // Lines at any angle can get farther within a limit than grid steps can.
  if (algorithm === "theta" && maxCost < Infinity && right.status !== "found") {
    if (path.status === "partial") assertAtMost(gap(end), gap(right.ends[0]), "the gap to the goal");
    return;
  }
  assert.equal(path.status, right.status);
  if (path.status === "partial") assertClose(gap(end), gap(right.ends[0]), "the gap to the goal");

  if (optimal && !smooth) assertClose(path.cost, right.cost, "the cost");
  const isBounded = heuristic === undefined && !SELDOM_CHEAPEST.includes(algorithm);
  if (optimal || isBounded) assertAtMost(path.cost, (optimal ? 1 : weight) * right.cost, "the cost");
  if (optimal && settings.fewestTurns && !smooth) {
    assert.equal(Math.max(path.waypoints.length - 2, 0), rules.fewestTurns(start, right.ends), "the number of turns");
  }
  if (algorithm === "bfs" && path.status === "found" && maxCost === Infinity && !smooth) {
    const steps = [...rules.flood(start, () => 1).values()];
    const nearest = steps.find((cell) => goals.some((each) => rules.arrives(cell, each, within)));
    assert.equal(path.cells().length - 1, nearest.cost, "the number of steps");
  }
}
