// Search with no preparation: WASM against pure TS against `pathfinding` and `easystarjs`.
import { Pathfinder, type Algorithm } from "gridleap";
import { benchMaps, gridOf, matrixOf } from "./support/maps.js";
import { checkedSolver, geometricMean, raceQueries } from "./support/measure.js";
import { easystarSolver, pathfindingSolver } from "./support/peers.js";
import { atLeast, printRatios, printTable } from "./support/report.js";

const maps = benchMaps(30);
const results = maps.map((map) => {
  console.error(`measuring ${map.name}`);
  const ours = (algorithm: Algorithm, backend: "wasm" | "ts") =>
    checkedSolver(new Pathfinder(gridOf(map, { backend }), { algorithm }), map.queries);
  const prepared = new Pathfinder(gridOf(map));
  prepared.prepare();
  return raceQueries(map.queries, {
    prepared: checkedSolver(prepared, map.queries),
    JPS: ours("jps", "wasm"),
    "JPS, pure TS": ours("jps", "ts"),
    "A*": ours("astar", "wasm"),
    "A*, pure TS": ours("astar", "ts"),
    pathfinding: pathfindingSolver(matrixOf(map)),
    easystarjs: easystarSolver(matrixOf(map)),
  });
});

const names = Object.keys(results[0]);
const overall = (name: string) => geometricMean(results.map((times) => times[name]));
printTable(
  "Microseconds per query",
  ["map", ...names],
  [...maps.map(({ name }, i) => [name, ...Object.values(results[i])]), ["geometric mean", ...names.map(overall)]],
);
const speedUp = (fast: string, slow: string, aim: number) =>
  atLeast(`${fast} against ${slow}`, overall(slow) / overall(fast), aim);
printRatios([
  speedUp("JPS", "pathfinding", 200),
  speedUp("JPS", "A*", 25),
  speedUp("A*", "pathfinding", 5),
  speedUp("JPS", "JPS, pure TS", 1.25),
  speedUp("JPS, pure TS", "pathfinding", 120),
]);
