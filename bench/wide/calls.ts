// Short ways to write the wide benchmark's cases. Each file beside this exports two tables of them: `local`, of calls
// whose job is a query or less, and `whole`, of calls whose job is the whole map.
import { Pathfinder, type Grid, type PathfinderOptions } from "gridleap";
import type { Case } from "../harness/subject.js";
import type { BenchMap, Query } from "../inputs/maps.js";
import { each, gridOf, searches } from "../trials/searches.js";

export type Cases = Record<string, Case<BenchMap>>;

/** Gives what `make` made for the same map before. */
export function oncePerMap<Made>(make: (map: BenchMap) => Made): (map: BenchMap) => Made {
  const made = new WeakMap<BenchMap, Made>();
  return (map) => made.get(map) ?? made.set(map, make(map)).get(map)!;
}

/** A grid that no case edits or prepares, and that has answered a query. */
export const sharedGrid = oncePerMap((map) => {
  const grid = gridOf(map);
  new Pathfinder(grid).findPath(map.queries[0].start, map.queries[0].goal);
  return grid;
});

/** A call for each query, on something that is made first. */
export function calling<Made>(
  make: (map: BenchMap) => Made,
  call: (made: Made, query: Query) => unknown,
): Case<BenchMap> {
  return {
    setUp(map) {
      const made = make(map);
      return each(map.queries, (query) => call(made, query));
    },
  };
}

/** One call, on something that is made first. */
export function once<Made>(make: (map: BenchMap) => Made, call: (made: Made) => unknown): Case<BenchMap> {
  return {
    setUp(map) {
      const made = make(map);
      return { pass: () => call(made) };
    },
  };
}

export const finderWith =
  (options?: PathfinderOptions, gridFor: (map: BenchMap) => Grid = sharedGrid) =>
  (map: BenchMap): Pathfinder =>
    new Pathfinder(gridFor(map), options);

export const asking = (call: (finder: Pathfinder, query: Query) => unknown): Case<BenchMap> =>
  calling(finderWith(), call);

export const searching = (make: (map: BenchMap) => Pathfinder): Case<BenchMap> => ({
  setUp: (map) => searches(make(map), map.queries),
});

export const prepared =
  (options?: PathfinderOptions, gridFor: (map: BenchMap) => Grid = gridOf) =>
  (map: BenchMap): Pathfinder => {
    const finder = new Pathfinder(gridFor(map), options);
    finder.prepare();
    return finder;
  };

/** The most free cells for work that takes a flood for each cell, many floods, or about one. */
export const [TINY, MODEST, ORDINARY] = [1000, 50_000, 1_000_000];

const changed = (cases: Cases, change: Partial<Case<BenchMap>>): Cases =>
  Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, { ...each, ...change }]));

/** Keeps cases to the maps of at most so many free cells. */
export const upTo = (cells: number, cases: Cases): Cases => changed(cases, { fits: (map) => map.freeCells <= cells });

/** Marks cases that the release lacks. */
export const sinceRelease = (cases: Cases): Cases => changed(cases, { baseline: "if named" });
