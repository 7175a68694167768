// Trials that many subjects share: a call for each query, on a finder that may be prepared.
import { Grid, Pathfinder, type Path, type PathfinderOptions } from "gridleap";
import { mean } from "../harness/figures.js";
import type { Facts, Trial } from "../harness/subject.js";
import type { Layer } from "../inputs/layers.js";
import type { BenchMap, Query } from "../inputs/maps.js";

export function gridOf(map: BenchMap, layer?: Layer): Grid {
  if (layer === undefined) return Grid.fromArray(map.walls, map.width);
  return Grid.fromArray(map.costs(layer), map.width, { cost: (value) => value });
}

export const finderOf = (map: BenchMap, options?: PathfinderOptions, layer?: Layer): Pathfinder =>
  new Pathfinder(gridOf(map, layer), options);

/** A call for each item. `answer` says what must agree in a result; it is left out where results may differ. */
export function each<Item, Result>(
  items: readonly Item[],
  call: (item: Item) => Result,
  answer?: (result: Result) => number,
): Trial & { results: Result[] } {
  const results: Result[] = [];
  return {
    results,
    calls: items.length,
    pass() {
      for (let i = 0; i < items.length; i++) results[i] = call(items[i]);
    },
    answers: answer && (() => results.map(answer)),
  };
}

export const costOf = ({ cost }: { cost: number }): number => cost;

/** `findPath` for each query. The costs must agree if the finder says that they are the cheapest. */
export function searches(finder: Pathfinder, queries: Omit<Query, "length">[]): Trial & { results: Path[] } {
  return each(queries, ({ start, goal }) => finder.findPath(start, goal), finder.optimal ? costOf : undefined);
}

/** The same where the queries' lengths hold: with no layer, and the default way of moving. */
export function knownSearches(finder: Pathfinder, queries: Query[]): Trial & { results: Path[] } {
  return { ...searches(finder, queries), published: queries.map(({ length }) => length) };
}

/** The mean percentage by which the paths that were found cost more than the cheapest. */
export function excessOf(paths: Path[], cheapest: number[]): number {
  const ratios = paths.flatMap(({ status, cost }, i) => (status === "found" && cost > 0 ? cost / cheapest[i] : []));
  // To a hundredth, which hides the rounding of published lengths. Adding 0 turns -0 into 0.
  return Math.round(1e4 * (mean(ratios) - 1)) / 100 + 0;
}

export function millisecondsOf(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

export type PreparedTrial = Trial & { finder: Pathfinder; facts(): Facts };

/** `findPath` for each query after `prepare()`, with what the index cost. */
export function preparedSearches(map: BenchMap, options: PathfinderOptions = {}, layer?: Layer): PreparedTrial {
  const finder = finderOf(map, options, layer);
  const milliseconds = millisecondsOf(() => finder.prepare());
  const hasKnownLengths = layer === undefined && options.diagonals === undefined;
  const trial = (hasKnownLengths ? knownSearches : searches)(finder, map.queries);
  const facts = (): Facts => ({
    "ms to prepare": milliseconds,
    ...(finder.prepared && { "bytes a cell, saved": finder.saveIndex().length / map.walls.length }),
    ...(options.algorithm === undefined && { algorithm: trial.results[0].algorithm }),
  });
  return { ...trial, facts, finder };
}

/** The yardstick for preparing: Dijkstra's algorithm on the map's longest queries. */
export const longestDijkstra = (map: BenchMap): Trial =>
  knownSearches(finderOf(map, { algorithm: "dijkstra" }), map.longest);

/** A new flow field, asked about its farthest cell. */
export function wholeField(map: BenchMap, layer?: Layer): Trial {
  const finder = finderOf(map, {}, layer);
  const [goal, farthest] = map.floodEnds(layer);
  const flood = (): number => {
    const field = finder.flowField(goal);
    const cost = field.costAt(farthest);
    field.dispose();
    return cost;
  };
  return each([goal], flood, Number);
}
