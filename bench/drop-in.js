// One `pathfinding` program, which clones its grid for each search, on the original and on `gridleap/pathfinding`.
import Ours from "gridleap/pathfinding";
import Original from "pathfinding";
import { benchMaps, matrixOf } from "./support/maps.js";
import { geometricMean, mapValues, raceQueries } from "./support/measure.js";
import { atLeast, printRatios, printTable } from "./support/report.js";

const MOVEMENTS = { "4-way": {}, "8-way": { allowDiagonal: true } };

function program(PF, matrix, options) {
  const grid = new PF.Grid(matrix);
  const finder = new PF.AStarFinder(options);
  return ({ start, goal }) => finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone());
}

function compare(map, options) {
  const solvers = mapValues({ Original, Ours }, (PF) => program(PF, matrixOf(map), options));
  for (const query of map.queries) {
    const lengths = mapValues(solvers, (solve) => Original.Util.pathLength(solve(query)));
    if (Math.abs(lengths.Ours - lengths.Original) > 1e-6) {
      throw new Error(`${map.name}, ${JSON.stringify(query)}: the lengths differ, ${JSON.stringify(lengths)}.`);
    }
  }
  const times = raceQueries(map.queries, solvers);
  return [times.Original, times.Ours, times.Original / times.Ours];
}

const maps = benchMaps(20);
const ratios = Object.entries(MOVEMENTS).map(([movement, options]) => {
  const rows = maps.map((map) => {
    console.error(`measuring ${map.name}, ${movement}`);
    return [map.name, ...compare(map, options)];
  });
  printTable(`Microseconds per clone and search, ${movement}`, ["map", "pathfinding", "gridleap", "ratio"], rows);
  return atLeast(`${movement} against pathfinding`, geometricMean(rows.map((row) => row[3])), 100);
});
printRatios(ratios);
