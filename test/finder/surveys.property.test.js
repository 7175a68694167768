import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "vitest";
import { Pathfinder } from "../../src/index.js";
import {
  avoided,
  cases,
  costLimits,
  edits,
  goalLists,
  listsOf,
  maps,
  movement,
  points,
  queries,
  settings,
  sizes,
  terrains,
  units,
} from "../support/arbitraries.js";
import { assertNear } from "../support/path-checks.js";
import { forAll } from "../support/property.js";
import { Rules } from "../support/reference.js";
import { TwinGrids, agreed } from "../support/twins.js";

const someSettings = settings({ ...movement, agentSize: units.agentSize });
const someEdits = listsOf(edits, { maxLength: 4 });

/** Runs a check on a new map, and again after each edit. `setUp` gets the finders, and returns the check. */
function forAllMaps(size, parts, runs, setUp) {
  forAll(cases(maps(size, terrains.any), someSettings, { ...parts, edits: someEdits }), runs, (drawn) => {
    const twins = TwinGrids.of(drawn.map);
    const finders = twins.grids.map((grid) => new Pathfinder(grid, drawn.settings));
    const rulesFor = (patch) => new Rules(twins.plain, drawn.settings, patch);
    const check = setUp({ ...drawn, plain: twins.plain, finders, rulesFor });
    check();
    for (const edit of drawn.edits) {
      twins.edit(...edit);
      check();
    }
    twins.dispose();
  });
}

test("reachable lists exactly the cells within the limit, with their costs", () => {
  const parts = {
    start: points,
    avoid: avoided,
    maxCost: fc.option(costLimits, { nil: Infinity }).map((most) => () => most),
  };
  forAllMaps(sizes.small, parts, 100, ({ start, avoid, maxCost, finders, rulesFor }) => () => {
    const rules = rulesFor({ avoid, standing: [start] });
    const right = rules.flood(start);
    const listed = agreed(finders, (finder) => finder.reachable(start, { avoid, maxCost }));
    const keysOf = (cells) => cells.map((cell) => rules.key(cell)).sort();
    assert.deepEqual(keysOf(listed), keysOf([...right.values()].filter(({ cost }) => cost <= maxCost + 1e-9)));
    for (const cell of listed) assertNear(cell.cost, right.get(rules.key(cell)).cost, "a cell's cost");
  });
});

test("a flow field gives the cheapest cost from any point, and leads there, through edits and new goals", () => {
  const parts = {
    targets: listsOf(goalLists, { minLength: 1, maxLength: 3 }),
    avoid: avoided,
    asked: listsOf(points, { maxLength: 5 }),
  };
  forAllMaps(sizes.small, parts, 100, ({ targets, avoid, asked, finders, rulesFor }) => {
    let round = 0;
    const fields = finders.map((finder) => finder.flowField(targets[0], { avoid }));
    return () => {
      const goals = targets[round++ % targets.length];
      for (const field of fields) field.retarget(goals);
      for (const point of asked) {
        const rules = rulesFor({ avoid, standing: [point, ...goals] });
        const right = rules.answer(point, goals).cost;
        assertNear(
          agreed(fields, (field) => field.costAt(point)),
          right,
          "costAt",
        );
        const cells = [point];
        for (let next; (next = agreed(fields, (field) => field.next(cells.at(-1))));) {
          assert.ok(cells.push(next) <= 4 * rules.walls.length, "it leads in a circle");
          // From here on a large unit frees other cells than those that the cost was worked out with.
          if (rules.size > 1 && !rulesFor({ avoid, standing: goals }).fits(point)) break;
        }
        const rest = cells.length > 1 ? rules.answer(cells.at(-1), goals).cost : right;
        if (right === Infinity) assert.deepEqual(cells, [point]);
        else assertNear(rules.walk(cells) + rest, right, "the cost of following it");
        if (right < Infinity && rules.size === 1) assert.ok(goals.some((goal) => rules.arrives(cells.at(-1), goal)));
      }
    };
  });
});

test("lineOfSight follows the geometry of the line", () => {
  const parts = { ends: listsOf(points, { minLength: 2, maxLength: 7 }) };
  forAllMaps(sizes.small, parts, 100, ({ ends, finders, rulesFor }) => () => {
    for (const [a, b] of ends.flatMap((one) => ends.map((other) => [one, other]))) {
      const rules = rulesFor({ standing: [a, b] });
      const right = rules.fits(a) && rules.fits(b) && rules.sees(a, b);
      assert.equal(
        agreed(finders, (finder) => finder.lineOfSight(a, b)),
        right,
        JSON.stringify([a, b]),
      );
    }
  });
});

test("isValid says whether a stored path can still be walked, and its cells stay as they were", () => {
  const parts = { query: queries(), smooth: fc.boolean().map((smooth) => () => smooth) };
  forAllMaps(sizes.tiny, parts, 300, ({ query: [start, goal], smooth, finders, rulesFor }) => {
    const path = agreed(finders, (finder) => finder.findPath(start, goal, { smooth, closest: true }));
    const cells = path.cells();
    return () => {
      const rules = rulesFor({ standing: [start] });
      const { waypoints } = path;
      const isClear = (to, at) => rules.sees(waypoints[at], to) && rules.fits(to);
      const right = cells.length > 0 && (smooth ? waypoints.slice(1).every(isClear) : rules.walk(cells) < Infinity);
      assert.equal(
        agreed(finders, (finder) => finder.isValid(JSON.parse(JSON.stringify(path)))),
        right,
      );
      assert.deepEqual(path.cells(), cells);
    };
  });
});

test("smoothing never makes a path dearer, and keeps its ends", () => {
  forAllMaps(sizes.medium, { query: queries() }, 60, ({ query: [start, goal], finders: [finder] }) => () => {
    const stepped = finder.findPath(start, goal);
    const { status, cost, waypoints } = finder.findPath(start, goal, { smooth: true });
    assert.deepEqual([status, waypoints.at(-1)], [stepped.status, stepped.waypoints.at(-1)]);
    assert.ok(cost <= stepped.cost * (1 + 1e-12));
  });
});
