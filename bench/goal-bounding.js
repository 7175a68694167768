// The six rows of Rabin and Sturtevant's table, and the first-move table that shares their flood.
// Preparation is quadratic in the map, so name one with --map.
import { Pathfinder } from "gridleap";
import { benchMaps, gridOf } from "./support/maps.js";
import { mapValues, race, raceQueries } from "./support/measure.js";
import { longestDijkstra, prepareOn } from "./support/prepare.js";
import { atLeast, atMost, printRatios, printTable } from "./support/report.js";

const BEST = "JPS+, canonical bounds";
const METHODS = {
  "A*": { algorithm: "astar" },
  "A*, plain bounds": { algorithm: "astar", bounds: "plain" },
  "A*, canonical bounds": { algorithm: "astar", bounds: "canonical" },
  "JPS+": { algorithm: "jps+" },
  "JPS+, plain bounds": { algorithm: "jps+", bounds: "plain" },
  [BEST]: { algorithm: "jps+", bounds: "canonical" },
  "first-move": { algorithm: "first-move" },
};

for (const map of benchMaps(200)) {
  const prepared = mapValues(METHODS, (options) => prepareOn(map, options));
  const times = raceQueries(
    map.queries,
    mapValues(prepared, ({ solve }) => solve),
  );
  const gain = (name) => times["A*"] / times[name];
  printTable(
    map.name,
    ["method", "µs per query", "times A*", "seconds to prepare", "saved KB"],
    Object.entries(prepared).map(([name, { milliseconds, index }]) => [
      name,
      times[name],
      gain(name),
      ...(index ? [milliseconds / 1000, index.length / 1000] : ["", ""]),
    ]),
  );
  const { milliseconds, index } = prepared[BEST];
  const grid = gridOf(map);
  const { load } = race({ load: () => void new Pathfinder(grid, { index }) });
  printRatios([
    ...Object.entries({ "A*, plain bounds": 3, "A*, canonical bounds": 15, [BEST]: 200, "first-move": 100 }).map(
      ([name, aim]) => atLeast(`${name} against A*`, gain(name), aim),
    ),
    atMost(`preparing ${BEST}, in longest Dijkstra queries`, milliseconds / longestDijkstra(map), 2000),
    atLeast("loading that index against making it", milliseconds / load, 20),
  ]);
}
