// The default search on plain maps, with no preparation.
import type { PathfinderOptions } from "gridleap";
import type { Case, Subject } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { finderOf, knownSearches, searches } from "./trials/searches.js";

const standard: Case<BenchMap> = { setUp: (map) => knownSearches(finderOf(map), map.queries) };

const moving = (options: PathfinderOptions): Case<BenchMap> => ({
  setUp: (map) => searches(finderOf(map, options), map.queries),
});

export default {
  inputs: (selection) => benchMaps(selection, { queries: 100 }),
  cases: {
    default: standard,
    "pure TS": { ...standard, pure: true },
    "4-way": moving({ diagonals: "never" }),
    "one side free": moving({ diagonals: "one-side-free" }),
    "any diagonal": moving({ diagonals: "always" }),
  },
} satisfies Subject<BenchMap>;
