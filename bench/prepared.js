// The methods that prepare in seconds, against online JPS.
import { benchMaps } from "./support/maps.js";
import { geometricMean, mapValues, raceQueries } from "./support/measure.js";
import { longestDijkstra, prepareOn } from "./support/prepare.js";
import { atLeast, atMost, figure, printRatios, printTable } from "./support/report.js";

const NAMES = ["jps", "jps+", "subgoal", "n-level-subgoal", "contraction", "auto"];

const results = benchMaps(200).map((map) => {
  const prepared = Object.fromEntries(NAMES.map((algorithm) => [algorithm, prepareOn(map, { algorithm })]));
  const times = raceQueries(
    map.queries,
    mapValues(prepared, ({ solve }) => solve),
  );
  const { finder, milliseconds, index } = prepared.auto;
  const describe = (name) => {
    const { milliseconds, index } = prepared[name];
    const cost = index ? [`${figure(milliseconds)} ms`, `${Math.round(index.length / 1000)} KB`] : [];
    return [`${figure(times[name])} µs`, ...cost].join(", ");
  };
  const choice = finder.findPath(map.queries[0].start, map.queries[0].goal).algorithm;
  return {
    row: [map.name, ...NAMES.map(describe), choice],
    times,
    dijkstras: milliseconds / longestDijkstra(map),
    bytesPerCell: index.length / map.cells.length,
  };
});

printTable(
  "Query time, preparation time, saved size",
  ["map", ...NAMES, "auto picks"],
  results.map(({ row }) => row),
);
const gains = (name) => results.map(({ times }) => times.jps / times[name]);
printTable("Times as fast as JPS", NAMES, [NAMES.map((name) => geometricMean(gains(name)))]);
printRatios([
  atLeast("jps+ against jps", geometricMean(gains("jps+")), 1.3),
  atLeast("auto against jps", geometricMean(gains("auto")), 4),
  atLeast("auto against jps, on its worst map", Math.min(...gains("auto")), 1),
  atMost("preparing auto, in longest Dijkstra queries", Math.max(...results.map((each) => each.dijkstras)), 500),
  atMost("saved bytes per cell", Math.max(...results.map((each) => each.bytesPerCell)), 64),
]);
