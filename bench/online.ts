// The default search on plain maps, with no preparation.
import type { PathfinderOptions } from "gridleap";
import type { Case, Subject, Trial } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { finderOf, knownSearches, millisecondsOf, searches } from "./trials/searches.js";

const standard: Case<BenchMap> = { setUp: (map) => knownSearches(finderOf(map), map.queries) };

const moving = (options: PathfinderOptions): Case<BenchMap> => ({
  setUp: (map) => searches(finderOf(map, options), map.queries),
});

/** Passes over the same grid profit from what earlier ones worked out. Here each has a grid that nobody has searched. */
const unseen: Case<BenchMap> = {
  setUp(map) {
    let trial: Trial;
    return {
      calls: map.queries.length,
      pass() {
        const finder = finderOf(map);
        trial = searches(finder, map.queries);
        const overriddenDuration = millisecondsOf(() => trial.pass());
        finder.grid.dispose();
        return { overriddenDuration };
      },
      answers: () => trial.answers!(),
    };
  },
};

/** Each pass has new ends, anywhere on the map, on a grid that earlier passes have searched. */
const everNew: Case<BenchMap> = {
  setUp(map) {
    const finder = finderOf(map);
    let seed = 0;
    return {
      calls: map.queries.length,
      pass() {
        const ends = map.randomCells(2 * map.queries.length, ++seed);
        const queries = map.queries.map((_, i) => ({
          start: ends[i % ends.length],
          goal: ends.at(-1 - (i % ends.length))!,
        }));
        const trial = searches(finder, queries);
        return { overriddenDuration: millisecondsOf(() => trial.pass()) };
      },
    };
  },
};

export default {
  inputs: (selection) => benchMaps(selection, { queries: 100 }),
  cases: {
    default: standard,
    "on a new grid": unseen,
    "never the same query": everNew,
    "pure TS": { ...standard, pure: true },
    "4-way": moving({ diagonals: "never" }),
    "one side free": moving({ diagonals: "one-side-free" }),
    "any diagonal": moving({ diagonals: "always" }),
  },
} satisfies Subject<BenchMap>;
