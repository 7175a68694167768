// What `prepare()` gives on plain maps with the default algorithm. The indexes by name are in indexes.ts.
import type { Subject } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { withMemory } from "./trials/index-memory.js";
import { finderOf, knownSearches, longestDijkstra, preparedSearches, searches } from "./trials/searches.js";

const FOUR_WAY = { diagonals: "never" } as const;

export default {
  inputs: (selection) => benchMaps(selection, { queries: 100 }),
  cases: {
    online: { setUp: (map) => knownSearches(finderOf(map), map.queries) },
    auto: { setUp: (map) => withMemory(preparedSearches(map), map) },
    "4-way online": { setUp: (map) => searches(finderOf(map, FOUR_WAY), map.queries) },
    "4-way auto": { setUp: (map) => preparedSearches(map, FOUR_WAY), baseline: "if named", agreesWith: "4-way online" },
    "longest Dijkstra": { setUp: longestDijkstra, baseline: "only" },
  },
} satisfies Subject<BenchMap>;
