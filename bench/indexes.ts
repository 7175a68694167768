// The indexes that are prepared in seconds, each by its name, on plain maps.
import type { Algorithm } from "gridleap";
import type { Case, Subject } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { finderOf, knownSearches, preparedSearches } from "./trials/searches.js";

const index = (algorithm: Algorithm, baseline?: "if named"): Record<string, Case<BenchMap>> => ({
  [algorithm]: { setUp: (map) => preparedSearches(map, { algorithm }), baseline },
});

export default {
  inputs: (selection) => benchMaps(selection, { queries: 100 }),
  turn: 25,
  cases: {
    online: { setUp: (map) => knownSearches(finderOf(map), map.queries) },
    ...index("jps+"),
    ...index("subgoal"),
    ...index("n-level-subgoal"),
    ...index("contraction"),
    ...index("hub-labels", "if named"),
    ...index("landmarks", "if named"),
  },
} satisfies Subject<BenchMap>;
