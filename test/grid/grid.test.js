import { describe, expect, test } from "vitest";
import { Grid, Pathfinder } from "../../src/index.js";
import { wallsOf } from "../support/map-files.js";
import { backends } from "../support/twins.js";

const origin = { x: 0, y: 0 };

describe.each(backends)("on %s", (backend) => {
  test("every way to make a grid reads rows from the top and columns from the left", () => {
    const options = { backend };
    const grids = [
      Grid.fromRows([".#.", "--X"], options),
      Grid.fromMatrix(
        [
          [0, 1, 0],
          [false, false, true],
        ],
        options,
      ),
      Grid.fromMatrix([Uint8Array.of(0, 1, 0), Uint8Array.of(0, 0, 1)], options),
      Grid.fromArray(Uint8Array.of(0, 1, 0, 0, 0, 1), 3, options),
      Grid.fromArray([7, 9, 7, 7, 7, 9], 3, { backend, cost: (tile) => (tile === 9 ? Infinity : 1) }),
      Grid.fromRows(["🌱🌲🌱", "🌱🌱🌲"], { backend, legend: { "🌱": 1, "🌲": Infinity } }),
    ];
    for (const grid of grids) expect([grid.backend, ...wallsOf(grid)]).toEqual([backend, ".#.", "..#"]);
  });

  test("an opened cell gets its last finite cost back", () => {
    const grid = new Grid(2, 1, { backend });
    grid.setCost(0, 0, 0.25);
    grid.setCost(0, 0, Infinity);
    expect([grid.getCost(0, 0), grid.isBlocked(0, 0)]).toEqual([Infinity, true]);
    grid.setBlocked(0, 0, false);
    expect(grid.getCost(0, 0)).toBe(0.25);
  });

  test("a cost function may itself make and search grids", () => {
    const cost = (value) => new Pathfinder(new Grid(2000, 2000, { backend })).findPath(origin, { x: value, y: 0 }).cost;
    const grid = Grid.fromArray([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 2, { backend, cost });
    expect([grid.getCost(0, 0), grid.getCost(1, 2), grid.getCost(1, 4)]).toEqual([1, 6, 10]);
  });

  test.each([
    [32767, 3],
    [3, 32767],
  ])("the longest side can be crossed, at %i × %i", (width, height) => {
    const grid = new Grid(width, height, { backend });
    const corner = { x: width - 1, y: height - 1 };
    for (const algorithm of ["jps", "astar", "jps+", "contraction", "hpa"]) {
      const finder = new Pathfinder(grid, { algorithm });
      for (const path of [finder.findPath(origin, corner), finder.findPath(corner, origin)]) {
        expect(path.cost, algorithm).toBeCloseTo(32764 + 2 * Math.SQRT2, 6);
      }
    }
    expect(new Pathfinder(grid).findPath(origin, corner, { smooth: true }).waypoints).toEqual([origin, corner]);
  });

  test.each([
    ["a negative cost", (grid) => grid.setCost(0, 0, -1), /is -1\b.*from 0/],
    ["a NaN cost", (grid) => grid.setCost(0, 0, NaN), /is NaN/],
    ["a cost over the limit", (grid) => grid.setCost(0, 0, 1e6 + 1), /1000001.*1000000/],
    ["a cost in a string", (grid) => grid.fill({ x: 0, y: 0, width: 2, height: 2 }, "2"), /is "2"/],
    ["an area that sticks out", (grid) => grid.fill({ x: 1, y: 0, width: 3, height: 1 }, 2), /3 × 1.*3 × 2 grid/],
    ["an area with no size", (grid) => grid.fill(origin, 2), /undefined/],
    ["a cell outside", (grid) => grid.setBlocked(3, 0), /\(3, 0\) is outside the 3 × 2 grid/],
    ["a fraction of a cell", (grid) => grid.isBlocked(0.5, 0), /\(0.5, 0\).*whole numbers/],
    ["a number for a flag", (grid) => grid.setBlocked(0, 0, 1), /blocked is 1/],
    ["a diagonal move", (grid) => grid.setMoveBlocked(origin, { x: 1, y: 1 }), /do not share a side/],
    ["a move off the grid", (grid) => grid.setMoveBlocked(origin, { x: -1, y: 0 }), /\(-1, 0\) is outside/],
  ])("%s is refused, and the grid stays as it was", (_, misuse, message) => {
    const grid = Grid.fromRows([".#.", "..."], { backend });
    expect(() => misuse(grid)).toThrow(message);
    expect([wallsOf(grid), grid.getCost(0, 0), grid.getCost(2, 0)]).toEqual([[".#.", "..."], 1, 1]);
  });

  test("after dispose, every use says so, while clones, paths and searches live on", () => {
    const grid = new Grid(4, 4, { backend });
    const goal = { x: 3, y: 0 };
    const finder = new Pathfinder(grid);
    const [clone, path, search, field] = [
      grid.clone(),
      finder.findPath(origin, goal),
      finder.begin(origin, goal),
      finder.flowField(goal),
    ];
    grid.dispose();
    grid.dispose();
    const uses = [
      () => grid.isBlocked(0, 0),
      () => grid.setCost(0, 0, 2),
      () => grid.fill({ ...origin, width: 1, height: 1 }, 2),
      () => grid.nearestFree(origin),
      () => grid.clone(),
      () => new Pathfinder(grid),
      () => finder.findPath(origin, goal),
      () => finder.begin(origin, goal),
      () => finder.reachable(origin),
      () => finder.lineOfSight(origin, goal),
      () => finder.prepare(),
      () => field.next(origin),
    ];
    for (const use of uses) expect(use).toThrow(/dispose/);
    search.step(Infinity);
    expect([new Pathfinder(clone).findPath(origin, goal).cost, path.cells().length, search.path.cost]).toEqual([
      3, 4, 3,
    ]);
  });
});

test.each([
  ["no cells", () => new Grid(0, 5), /0 × 5/],
  ["a fractional size", () => new Grid(2.5, 5), /2.5 × 5/],
  ["a missing height", () => new Grid(5), /whole numbers/],
  ["too many cells", () => new Grid(8193, 8192), /8193 × 8192.*limit/],
  ["too long a side", () => new Grid(32768, 1), /32767/],
  ["a huge array, before it is read", () => Grid.fromArray({ length: 1e10 }, 1e5), /too large/],
  ["no rows", () => Grid.fromMatrix([]), /0 × 0/],
  ["ragged rows", () => Grid.fromMatrix([[0, 0], [0]]), /row 1 has 1 cells, but row 0 has 2/],
  ["ragged strings", () => Grid.fromRows(["..", "..."]), /row 1 has 3 cells/],
  ["a flat array for a matrix", () => Grid.fromMatrix([0, 1]), /row 0 is 0/],
  ["half a row", () => Grid.fromArray([0, 0, 0], 2), /3 values.*width 2/],
  ["a tile number with no cost function", () => Grid.fromMatrix([[0, 2]]), /\(1, 0\) is 2.*cost/],
  [
    "a cost function that returns nothing",
    () => Grid.fromMatrix([[5]], { cost: () => {} }),
    /5 at \(0, 0\) is undefined/,
  ],
  ["an unknown letter", () => Grid.fromRows([".~"]), /\(1, 0\) is "~".*legend/],
  ["a negative cost in the legend", () => Grid.fromRows(["."], { legend: { "~": -2 } }), /"~".* is -2/],
  ["an unknown option", () => Grid.fromRows(["."], { legends: {} }), /no option "legends"/],
  ["an unknown backend", () => new Grid(1, 1, { backend: "gpu" }), /backend is "gpu"/],
])("a grid is not made from %s", (_, make, message) => {
  expect(make).toThrow(message);
});
