// The classic searches: time, nodes and path quality. IDA* is left out, since it takes minutes on maps this large.
import { Pathfinder } from "gridleap";
import { benchMaps, gridOf } from "./support/maps.js";
import { checkedSolver, geometricMean, mapValues, mean, raceQueries } from "./support/measure.js";
import { atLeast, atMost, printRatios, printTable } from "./support/report.js";

const NAMES = ["dijkstra", "bfs", "astar", "bidirectional", "fringe", "jps", "best-first", "beam", "theta", "hpa"];
const OPTIONS = {
  ...Object.fromEntries(NAMES.map((algorithm) => [algorithm, { algorithm }])),
  "astar, weight 2": { algorithm: "astar", weight: 2 },
};

const results = benchMaps(20).map((map) => {
  const solvers = mapValues(OPTIONS, (options) => checkedSolver(new Pathfinder(gridOf(map), options), map.queries));
  const times = raceQueries(map.queries, solvers);
  const result = mapValues(solvers, (solve, name) => {
    const paths = map.queries.map((query) => ({ ...solve(query), best: query.length }));
    const found = paths.filter(({ status }) => status === "found");
    return {
      time: times[name],
      expanded: mean(paths.map(({ stats }) => stats.expanded)),
      peakNodes: mean(paths.map(({ stats }) => stats.peakNodes)),
      excess: 100 * (mean(found.map(({ cost, best }) => cost / best)) - 1),
      stopped: paths.length - found.length,
    };
  });
  printTable(
    map.name,
    ["algorithm", "µs per query", "expanded", "peak nodes", "% over optimal", "gave up"],
    Object.entries(result).map(([name, { time, expanded, peakNodes, excess, stopped }]) => [
      name,
      time,
      expanded,
      peakNodes,
      (Math.round(10 * excess) / 10 + 0).toFixed(1),
      stopped,
    ]),
  );
  return result;
});

printRatios([
  atLeast("hpa against astar", geometricMean(results.map(({ astar, hpa }) => astar.time / hpa.time)), 5),
  atMost("hpa, % over optimal", mean(results.map(({ hpa }) => hpa.excess)), 3),
  atMost("theta, % over optimal", mean(results.map(({ theta }) => theta.excess)), 0),
]);
