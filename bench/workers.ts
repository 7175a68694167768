// Two workers against one, on a large batch of queries and on the floods of a preparation.
import type { Path } from "gridleap";
import { PathfinderPool, prepareIndex } from "gridleap/workers";
import type { Case, Subject } from "./harness/subject.js";
import { benchMaps, generateMap, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
import { costOf, finderOf, gridOf, knownSearches } from "./trials/searches.js";

/** The map to prepare on, which is small because that takes a flood for each cell. */
const SMALL = "small rooms";

const isSearched = ({ name }: BenchMap): boolean => name !== SMALL;

const batch = (workers: number): Case<BenchMap> => ({
  async setUp(map) {
    const pool = await PathfinderPool.create(gridOf(map), { workers });
    const queries = map.queries.map(({ start, goal }) => ({ start, goal }));
    let paths: Path[];
    return {
      calls: queries.length,
      pass: async () => void (paths = await pool.findPaths(queries)),
      answers: () => paths.map(costOf),
      close: () => pool.close(),
    };
  },
  agreesWith: "no pool",
  fits: isSearched,
});

const preparing = (workers: number): Case<BenchMap> => ({
  setUp(map) {
    const grid = gridOf(map);
    let index: Uint8Array;
    return {
      pass: async () => void (index = await prepareIndex(grid, { algorithm: "astar", bounds: "canonical", workers })),
      answers: () => [...index],
    };
  },
  agreesWith: "preparing, 1 worker",
  // Its bytes are of another format.
  baseline: "never",
  fits: (map) => !isSearched(map),
});

export default {
  inputs: (selection) => [
    ...benchMaps(selection, { queries: 2000, usual: MIXED_COST_MAPS }),
    generateMap(SMALL, "rooms", selection.quick ? 32 : 160, 1),
  ],
  turn: 60,
  cases: {
    "no pool": { setUp: (map) => knownSearches(finderOf(map), map.queries), fits: isSearched },
    "1 worker": batch(1),
    "2 workers": batch(2),
    "preparing, 1 worker": preparing(1),
    "preparing, 2 workers": preparing(2),
  },
} satisfies Subject<BenchMap>;
