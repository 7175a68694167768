// The six rows of Rabin and Sturtevant's table, and the first-move table that shares their flood.
// Preparation is quadratic in the map, so this runs on one.
import { Pathfinder, type PathfinderOptions } from "gridleap";
import type { Case, Subject } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { each, finderOf, knownSearches, longestDijkstra, preparedSearches } from "./trials/searches.js";

const BEST = { algorithm: "jps+", bounds: "canonical" } as const;

const prepared = (options: PathfinderOptions, baseline?: "if named"): Case<BenchMap> => ({
  setUp: (map) => preparedSearches(map, options),
  baseline,
});

export default {
  inputs: (selection) => benchMaps(selection, { queries: 200, usual: ["brc202d", "rooms"], side: 128 }),
  cases: {
    "A*": { setUp: (map) => knownSearches(finderOf(map, { algorithm: "astar" }), map.queries) },
    "A*, plain bounds": { ...prepared({ algorithm: "astar", bounds: "plain" }, "if named"), slow: true },
    "A*, canonical bounds": prepared({ algorithm: "astar", bounds: "canonical" }, "if named"),
    "JPS+": prepared({ algorithm: "jps+" }),
    "JPS+, plain bounds": prepared({ algorithm: "jps+", bounds: "plain" }, "if named"),
    "JPS+, canonical bounds": prepared(BEST),
    "first-move": prepared({ algorithm: "first-move" }, "if named"),
    loading: {
      setUp(map) {
        const maker = finderOf(map, BEST);
        maker.prepare();
        return each([maker.saveIndex()], (index) => new Pathfinder(maker.grid, { index }));
      },
    },
    "longest Dijkstra": { setUp: longestDijkstra, baseline: "only" },
  },
} satisfies Subject<BenchMap>;
