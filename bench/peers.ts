// Plain maps, against the packages `pathfinding` and `easystarjs`. Terrain is in terrain.ts.
import type { Case, Subject } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { easystarSearches, pathfindingSearches } from "./trials/peers.js";
import { finderOf, knownSearches, preparedSearches } from "./trials/searches.js";

const online = (algorithm?: "astar"): Case<BenchMap> => ({
  setUp: (map) => knownSearches(finderOf(map, { algorithm }), map.queries),
  baseline: "if named",
});

export default {
  inputs: (selection) => benchMaps(selection, { queries: 20 }),
  cases: {
    prepared: { setUp: preparedSearches, baseline: "if named" },
    default: online(),
    "pure TS": { ...online(), pure: true },
    "A*": online("astar"),
    easystarjs: { setUp: easystarSearches, baseline: "never" },
    pathfinding: { setUp: pathfindingSearches, baseline: "never" },
  },
} satisfies Subject<BenchMap>;
