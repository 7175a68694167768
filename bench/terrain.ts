// Maps with mixed costs, online and prepared, and the small blemishes that must not cost a plain map its speed.
import { Pathfinder, type Grid } from "gridleap";
import type { Case, Subject } from "./harness/subject.js";
import { MIXED_LAYERS } from "./inputs/layers.js";
import { benchMaps, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
import { withMemory } from "./trials/index-memory.js";
import { easystarSearches } from "./trials/peers.js";
import { onLayer, preparedOnLayer } from "./trials/layers.js";
import {
  excessOf,
  finderOf,
  gridOf,
  knownSearches,
  preparedSearches,
  searches,
  wholeField,
} from "./trials/searches.js";

const blemished = (edit: (grid: Grid, map: BenchMap) => void): Case<BenchMap> => ({
  setUp(map) {
    const grid = gridOf(map);
    edit(grid, map);
    return searches(new Pathfinder(grid), map.queries);
  },
});

function addCheapCell(grid: Grid, map: BenchMap): void {
  const [{ x, y }] = map.randomCells(1, 1);
  grid.setCost(x, y, 0.5);
}

function addThinWalls(grid: Grid, map: BenchMap): void {
  const sides = map.randomCells(500, 1).map((west) => ({ west, east: { x: west.x + 1, y: west.y } }));
  for (const { west, east } of sides.filter(({ east }) => map.isFree(east)).slice(0, 50)) {
    grid.setMoveBlocked(west, east);
    grid.setMoveBlocked(east, west);
  }
}

const hpa: Case<BenchMap> = {
  setUp(map) {
    const finder = finderOf(map, { algorithm: "hpa" }, "terrain");
    finder.prepare();
    const trial = searches(finder, map.queries);
    const exact = new Pathfinder(finder.grid);
    const cheapest = map.queries.map(({ start, goal }) => exact.findPath(start, goal).cost);
    return { ...trial, facts: () => ({ "% over the cheapest": excessOf(trial.results, cheapest) }) };
  },
  baseline: "if named",
};

export default {
  inputs: (selection) => benchMaps(selection, { queries: 16, usual: MIXED_COST_MAPS }),
  turn: 20,
  cases: {
    ...Object.fromEntries(
      MIXED_LAYERS.flatMap((layer) => [
        [layer, onLayer(layer)],
        [`${layer}, prepared`, preparedOnLayer(layer)],
      ]),
    ),
    "terrain, pure TS": { ...onLayer("terrain"), pure: true, baseline: "if named", agreesWith: "terrain" },
    "terrain, easystarjs": { setUp: (map) => easystarSearches(map, "terrain"), baseline: "never" },
    "terrain, hpa": hpa,
    "terrain, landmarks": {
      setUp: (map) => withMemory(preparedSearches(map, { algorithm: "landmarks" }, "terrain"), map, "terrain"),
      baseline: "if named",
      agreesWith: "terrain",
    },
    flood: { setUp: (map) => wholeField(map, "terrain"), baseline: "only" },
    plain: { setUp: (map) => knownSearches(finderOf(map), map.queries), baseline: "if named" },
    "one dear cell": onLayer("one"),
    "one cheap cell": blemished(addCheapCell),
    "fifty thin walls": blemished(addThinWalls),
  },
} satisfies Subject<BenchMap>;
