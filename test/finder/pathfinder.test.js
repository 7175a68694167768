import { describe, expect, test } from "vitest";
import { Grid, Pathfinder } from "../../src/index.js";
import { backends } from "../support/twins.js";

const origin = { x: 0, y: 0 };
const open = () => new Grid(20, 15);

describe("refusals", () => {
  test.each([
    [{ algoritm: "jps" }, /no option "algoritm"/],
    [{ algorithm: "a*" }, /algorithm is "a\*".*"astar"/],
    [{ algorithm: "toString" }, /algorithm is "toString"/],
    [{ diagonals: true }, /diagonals is true.*"never"/],
    [{ diagonalCost: 2.5 }, /diagonalCost is 2.5.*1 to 2/],
    [{ agentSize: 1.5 }, /agentSize is 1.5/],
    [{ weight: 0.5 }, /weight is 0.5/],
    [{ weight: NaN }, /weight is NaN/],
    [{ heuristic: () => 0 }, /heuristic is/],
    [{ tieBreak: "high" }, /tieBreak is "high"/],
    [{ algorithm: "beam", beamWidth: 0 }, /beamWidth is 0/],
    [{ algorithm: "hpa", clusterSize: 1 }, /clusterSize is 1/],
    [{ beamWidth: 4 }, /beamWidth is for algorithm "beam"/],
    [{ algorithm: "jps", bounds: "plain" }, /bounds is for.*"astar" or "jps\+"/],
    [{ algorithm: "jps+", diagonals: "always" }, /"jps\+" needs diagonals.*Use/],
    [{ algorithm: "astar", bounds: "canonical", diagonals: "never" }, /with bounds needs diagonals/],
    [{ algorithm: "bfs", fewestTurns: true }, /fewestTurns.*"bfs"/],
    [{ algorithm: "theta", fewestTurns: true }, /fewestTurns.*"theta"/],
  ])("a finder with %o", (options, message) => {
    expect(() => new Pathfinder(open(), options)).toThrow(message);
  });

  test.each([
    [{ x: 320, y: 96 }, /\(320, 96\).*20 × 15/],
    [{ x: 20, y: 0 }, /\(20, 0\).*20 × 15/],
    [{ x: 0, y: -1 }, /\(0, -1\).*20 × 15/],
    [{ x: 1.5, y: 0 }, /\(1.5, 0\).*20 × 15/],
    [{ x: NaN, y: 0 }, /\(NaN, 0\)/],
    [{ x: "1", y: 0 }, /\("1", 0\)/],
  ])("the point %o, wherever points go", (point, message) => {
    const finder = new Pathfinder(open());
    const uses = [
      () => finder.findPath(point, origin),
      () => finder.findPath(origin, point),
      () => finder.findPath(origin, [origin, point]),
      () => finder.findPath(origin, origin, { avoid: [point] }),
      () => finder.begin(origin, point),
      () => finder.reachable(point),
      () => finder.lineOfSight(origin, point),
      () => finder.isValid({ waypoints: [origin, point] }),
      () => finder.flowField(point),
      () => finder.flowField(origin).costAt(point),
      () => finder.flowField(origin).retarget([point]),
      () => finder.grid.nearestFree(point),
    ];
    for (const use of uses) {
      expect(use).toThrow(RangeError);
      expect(use).toThrow(message);
    }
  });

  test.each([
    [{ nearest: true }, /no option "nearest"/],
    [{ within: -1 }, /within is -1/],
    [{ maxCost: NaN }, /maxCost is NaN/],
    [{ maxExpansions: 1.5 }, /maxExpansions is 1.5/],
    [{ smooth: 1 }, /smooth is 1/],
    [{ avoid: origin }, /avoid is .*array/],
  ])("a query with %o", (options, message) => {
    expect(() => new Pathfinder(open()).findPath(origin, origin, options)).toThrow(message);
  });

  test("a large unit on a grid with blocked moves, until they are gone", () => {
    const finder = new Pathfinder(open(), { agentSize: 2 });
    finder.grid.setMoveBlocked(origin, { x: 1, y: 0 });
    expect(() => finder.findPath(origin, { x: 5, y: 0 })).toThrow(/agentSize 2.*setMoveBlocked/);
    finder.grid.setMoveBlocked(origin, { x: 1, y: 0 }, false);
    expect(finder.findPath(origin, { x: 5, y: 0 }).cost).toBe(5);
  });
});

test.each([
  [{}, true],
  [{ algorithm: "bidirectional" }, true],
  [{ algorithm: "dijkstra", heuristic: "manhattan" }, true],
  [{ heuristic: "manhattan", diagonals: "never" }, true],
  [{ heuristic: "euclidean" }, true],
  [{ heuristic: "euclidean", diagonalCost: 1 }, false],
  [{ algorithm: "jps", heuristic: "manhattan" }, false],
  [{ weight: 1.5 }, false],
  [{ algorithm: "bfs" }, false],
  [{ algorithm: "hpa" }, false],
])("with %o, optimal is %s", (options, optimal) => {
  expect(new Pathfinder(open(), options).optimal).toBe(optimal);
});

describe.each(backends)("on %s", (backend) => {
  const goal = { x: 30, y: 12 };

  test('"auto" follows the grid, and keeps to jump points wherever they are right', () => {
    const grid = new Grid(40, 40, { backend });
    const used = (options, ...query) => new Pathfinder(grid, options).findPath(origin, ...query).algorithm;
    expect([
      used({ agentSize: 2 }, goal),
      used({}, [goal, { x: 9, y: 30 }]),
      used({}, goal, { avoid: [{ x: 1, y: 1 }] }),
    ]).toEqual(["jps", "jps", "jps"]);
    grid.setCost(5, 5, 3);
    expect(used({}, goal)).toBe("astar");
    grid.setCost(5, 5, 1);
    expect([used({}, goal), used({ weight: 2 }, goal)]).toEqual(["jps", "astar"]);
  });

  test("on open ground, A* expands just its path, more with low g first, and more again with Euclidean distance", () => {
    const search = (options) =>
      new Pathfinder(new Grid(40, 40, { backend }), { algorithm: "astar", ...options }).findPath(origin, goal);
    const [high, low, euclidean] = [{}, { tieBreak: "low-g" }, { heuristic: "euclidean" }].map(search);
    expect(high.stats.expanded).toBe(high.cells().length);
    expect(low.stats.expanded).toBeGreaterThan(high.stats.expanded);
    expect(euclidean.stats.expanded).toBeGreaterThan(low.stats.expanded);
  });

  test("a stepped search shows each node's costs and parent", () => {
    const finder = new Pathfinder(Grid.fromRows([".~.."], { backend, legend: { "~": 3 } }), { algorithm: "astar" });
    const search = finder.begin(origin, { x: 3, y: 0 });
    expect([search.open(), search.closed()]).toEqual([[{ ...origin, g: 0, h: 3, parent: undefined }], []]);
    expect(search.step(1)).toBe(false);
    expect(search.open()).toEqual([{ x: 1, y: 0, g: 3, h: 2, parent: origin }]);
    search.dispose();
    expect(() => search.open()).toThrow(/dispose/);
  });

  test("a door that opens again after thousands of edits is found", () => {
    const grid = new Grid(150, 100, { backend });
    const finder = new Pathfinder(grid, { algorithm: "astar" });
    const far = { x: 149, y: 0 };
    grid.fill({ x: 40, y: 0, width: 70, height: 100 }, Infinity);
    expect(finder.findPath(origin, far).status).toBe("none");
    grid.fill({ x: 41, y: 0, width: 69, height: 100 }, 1);
    expect(finder.findPath(origin, far).status).toBe("none");
    expect(finder.findPath(origin, far).stats.expanded).toBe(0);
    grid.setBlocked(40, 0, false);
    expect(finder.findPath(origin, far).cost).toBe(149);
  });
});

test("cells() follows waypoints that were used up, and refuses those that are no longer cells", () => {
  const path = new Pathfinder(new Grid(5, 5)).findPath({ x: 0, y: 0 }, { x: 4, y: 1 });
  path.waypoints.shift();
  expect(path.cells()).toEqual([1, 2, 3, 4].map((x) => ({ x, y: 1 })));
  path.waypoints[0].x += 0.5;
  expect(() => path.cells()).toThrow("waypoint (1.5, 1) is not a cell");
});

test.each(backends)("a large unit on a wall gets off ground that is free of charge, on %s", (backend) => {
  const grid = Grid.fromRows([".0.0.", "...0#", ".0.0."], { legend: { 0: 0 }, backend });
  const field = new Pathfinder(grid, { agentSize: 2, diagonals: "always" }).flowField({ x: 0, y: 1 });
  for (let at of [0, 1].map((y) => ({ x: 3, y }))) {
    for (let step = 0; step < 8; step++) at = field.next(at) ?? at;
    expect(at).toEqual({ x: 0, y: 1 });
  }
});

test("HPA* does not walk out to an entrance and back", () => {
  const grid = Grid.fromRows(["..#", ".#.", "...", "..."]);
  const finder = new Pathfinder(grid, { algorithm: "hpa", diagonals: "never", clusterSize: 2 });
  expect(finder.findPath({ x: 1, y: 0 }, { x: 2, y: 2 }).cost).toBe(5);
});
