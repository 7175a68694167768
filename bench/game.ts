// What games ask for around the shortest path, each beside the query that it should cost little more than.
import { Grid, Pathfinder, type Point } from "gridleap";
import type { Case, Subject, Trial } from "./harness/subject.js";
import { benchMaps, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
import { gridOfKinds, linkedGrid, TERRAIN_COSTS } from "./trials/features.js";
import { onLayer } from "./trials/layers.js";
import { costOf, each, finderOf, knownSearches, searches } from "./trials/searches.js";

function avoiding(map: BenchMap): Trial {
  const finder = finderOf(map);
  const queries = map.queries.map((query) => ({ ...query, options: { avoid: map.cellsAlong(query, 5) } }));
  return each(queries, ({ start, goal, options }) => finder.findPath(start, goal, options), costOf);
}

/** The four further goals are those of other queries. */
function fiveGoals(map: BenchMap): Trial {
  const finder = finderOf(map);
  const goalsFrom = (i: number): Point[] => [0, 1, 2, 3, 4].map((k) => map.queries[(i + k) % map.queries.length].goal);
  const queries = map.queries.map(({ start }, i) => ({ start, goals: goalsFrom(i) }));
  return each(queries, ({ start, goals }) => finder.findPath(start, goals), costOf);
}

/** Five of the cells lie on the plain path, so that it must change, and the rest anywhere. */
function penalized(map: BenchMap, algorithm?: "astar"): Trial {
  const finder = finderOf(map, { algorithm });
  const queries = map.queries.map((query, i) => {
    const cells = [...map.cellsAlong(query, 5), ...map.randomCells(45, i)];
    return { ...query, options: { penalties: cells.map(({ x, y }) => ({ x, y, cost: 5 })) } };
  });
  return each(queries, ({ start, goal, options }) => finder.findPath(start, goal, options), costOf);
}

const linked = (map: BenchMap, algorithm?: "dijkstra"): Trial =>
  searches(new Pathfinder(linkedGrid(map, 20), { algorithm }), map.queries);

const hexagonal = (map: BenchMap, algorithm?: "dijkstra"): Trial =>
  searches(new Pathfinder(Grid.fromArray(map.walls, map.width, { layout: "odd-r" }), { algorithm }), map.queries);

function newFinderEachTime(map: BenchMap): Trial {
  const grid = gridOfKinds(map);
  return each(map.queries, ({ start, goal }) => new Pathfinder(grid, TERRAIN_COSTS).findPath(start, goal), costOf);
}

/** A feature that the release lacks, and a plain algorithm that checks its answers in the release's place. */
function feature<Checker extends string>(
  name: string,
  setUp: (map: BenchMap, algorithm?: Checker) => Trial,
  checker: Checker,
): Record<string, Case<BenchMap>> {
  return {
    [`${name}, ${checker}`]: { setUp: (map) => setUp(map, checker), baseline: "if named" },
    [name]: { setUp: (map) => setUp(map), baseline: "if named", agreesWith: `${name}, ${checker}` },
  };
}

export default {
  inputs: (selection) => benchMaps(selection, { queries: 20, usual: MIXED_COST_MAPS }),
  turn: 25,
  cases: {
    plain: { setUp: (map) => knownSearches(finderOf(map), map.queries) },
    "A*": { setUp: (map) => knownSearches(finderOf(map, { algorithm: "astar" }), map.queries), baseline: "if named" },
    avoid: { setUp: avoiding },
    "agentSize 2": { setUp: (map) => searches(finderOf(map, { agentSize: 2 }), map.queries) },
    "five goals": { setUp: fiveGoals },
    "costs baked in": onLayer("terrain"),
    "costs by kind": {
      setUp: (map) => searches(new Pathfinder(gridOfKinds(map), TERRAIN_COSTS), map.queries),
      baseline: "if named",
      agreesWith: "costs baked in",
    },
    "costs by kind, new finder": { setUp: newFinderEachTime, baseline: "if named", agreesWith: "costs baked in" },
    ...feature("twenty links", linked, "dijkstra"),
    ...feature("fifty penalties", penalized, "astar"),
    ...feature("hexagons", hexagonal, "dijkstra"),
  },
} satisfies Subject<BenchMap>;
