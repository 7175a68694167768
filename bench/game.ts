// What games ask for around the shortest path, each beside the query that it should cost little more than.
import type { Point } from "gridleap";
import type { Subject, Trial } from "./harness/subject.js";
import { benchMaps, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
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
  },
} satisfies Subject<BenchMap>;
