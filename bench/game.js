// What games ask for around the shortest path. Each ratio is measured on every map, and their geometric mean is given.
import { Pathfinder } from "gridleap";
import PF from "pathfinding";
import { dice } from "./support/generate.js";
import { benchMaps, gridOf, matrixOf } from "./support/maps.js";
import { geometricMean, race, raceQueries } from "./support/measure.js";
import { easystarSolver, pathfindingAStar } from "./support/peers.js";
import { atLeast, atMost, printRatios, printTable } from "./support/report.js";

/** A frame toggles 20 cells and finds 50 paths. `pathfinding` must clone its grid for each. */
function gameLoop(map) {
  const frameOf = (toggle, solve) => {
    const roll = dice(2);
    return () => {
      for (let i = 0; i < 20; i++) toggle(roll(map.width), roll(map.height));
      for (let i = 0; i < 50; i++) solve(map.queries[i % map.queries.length]);
    };
  };
  const grid = gridOf(map);
  const finder = new Pathfinder(grid);
  const theirGrid = new PF.Grid(matrixOf(map));
  const theirFinder = pathfindingAStar();
  const ourFrame = frameOf(
    (x, y) => grid.setBlocked(x, y, !grid.isBlocked(x, y)),
    ({ start, goal }) => finder.findPath(start, goal),
  );
  const theirFrame = frameOf(
    (x, y) => theirGrid.setWalkableAt(x, y, !theirGrid.isWalkableAt(x, y)),
    ({ start, goal }) => theirFinder.findPath(start.x, start.y, goal.x, goal.y, theirGrid.clone()),
  );
  // Each frame leaves the map a little noisier, so both sides must play the same number of them.
  const { ours, theirs } = race({ ours: ourFrame, theirs: theirFrame }, { calls: 1 });
  return { "game loop": theirs / ours };
}

/** The cells to avoid lie on the plain path. The four further goals are those of other queries. */
function queryOptions(map) {
  const finder = new Pathfinder(gridOf(map));
  const large = new Pathfinder(finder.grid, { agentSize: 2 });
  const queries = map.queries.map((query, i, all) => {
    const cells = finder.findPath(query.start, query.goal).cells();
    const avoid = [1, 2, 3, 4, 5].map((sixths) => cells[Math.floor((sixths * cells.length) / 6)]);
    return { ...query, avoid, goals: [0, 1, 2, 3, 4].map((ahead) => all[(i + ahead) % all.length].goal) };
  });
  const times = raceQueries(queries, {
    plain: ({ start, goal }) => finder.findPath(start, goal),
    avoid: ({ start, goal, avoid }) => finder.findPath(start, goal, { avoid }),
    large: ({ start, goal }) => large.findPath(start, goal),
    goals: ({ start, goals }) => finder.findPath(start, goals),
  });
  return {
    avoid: times.avoid / times.plain,
    "agentSize 2": times.large / times.plain,
    "five goals": times.goals / times.plain,
  };
}

function flowFields(map) {
  const finder = new Pathfinder(gridOf(map), { algorithm: "dijkstra" });
  const { start } = map.longest[0];
  const cells = finder.reachable(start);
  const ring = cells.filter(({ cost }) => cost >= 19.5 && cost <= 20.5);
  const field = finder.flowField(start);
  // Moving the target away and back makes the field start over.
  const retargetAndAsk = (units) => () => {
    field.retarget(cells[1]);
    field.retarget(start);
    for (const unit of units) field.next(unit);
  };
  const { flood, whole, near } = race({
    flood: () => void finder.findPath(start, cells.at(-1)),
    whole: retargetAndAsk([cells.at(-1)]),
    near: retargetAndAsk(ring),
  });
  return { "whole field": whole / flood, retarget: near / whole };
}

/** Patches of 8 × 8 cells cost from 1 to 4. */
function mixedCosts(map) {
  const roll = dice(3);
  const patches = Array.from({ length: map.height }, () => Array.from({ length: map.width >> 2 }, () => 1 + roll(4)));
  const matrix = matrixOf(map).map((row, y) => row.map((blocked, x) => (blocked ? 0 : patches[y >> 3][x >> 3])));
  const grid = gridOf({ cells: matrix.flat(), width: map.width }, { cost: (value) => value || Infinity });
  const finder = new Pathfinder(grid);
  const { ours, theirs } = raceQueries(
    map.queries.filter((_, i) => i % 5 === 2 || map.queries.length < 5),
    {
      ours: ({ start, goal }) => finder.findPath(start, goal),
      theirs: easystarSolver(matrix, { 1: 1, 2: 2, 3: 3, 4: 4 }),
    },
  );
  return { "mixed costs": theirs / ours };
}

const maps = benchMaps(50);
const results = maps.map((map) => {
  console.error(`measuring ${map.name}`);
  return { ...gameLoop(map), ...queryOptions(map), ...flowFields(map), ...mixedCosts(map) };
});
printTable(
  "Ratios by map",
  ["map", ...Object.keys(results[0])],
  maps.map(({ name }, i) => [name, ...Object.values(results[i])]),
);
const overall = (name) => geometricMean(results.map((result) => result[name]));
printRatios([
  atLeast("game loop against pathfinding", overall("game loop"), 100),
  ...["avoid", "agentSize 2", "five goals"].map((name) => atMost(`${name} over a plain query`, overall(name), 3)),
  atMost("whole field over a flood", overall("whole field"), 1.25),
  atMost("retargeting over a whole field", overall("retarget"), 1 / 20),
  atLeast("mixed costs against easystarjs", overall("mixed costs"), 4),
]);
