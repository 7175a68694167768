// Flow fields and movement ranges, which settle every cell that they cover.
import type { Point } from "gridleap";
import type { Subject, Trial } from "./harness/subject.js";
import { benchMaps, type BenchMap } from "./inputs/maps.js";
import { each, finderOf, searches, wholeField } from "./trials/searches.js";

const RANGE = { maxCost: 25 };

function dijkstraFlood(map: BenchMap): Trial {
  const finder = finderOf(map, { algorithm: "dijkstra" });
  const [start, goal] = map.floodEnds();
  return searches(finder, [{ start, goal }]);
}

/** The target moves away and back, which makes the field start over. Then units 20 cells off ask their way. */
function retarget(map: BenchMap): Trial {
  const finder = finderOf(map);
  const { start: target, goal: elsewhere } = map.longest[0];
  const units = finder.reachable(target, { maxCost: 20.5 }).filter(({ cost }) => cost >= 19.5);
  const field = finder.flowField(target);
  return {
    pass() {
      field.retarget(elsewhere);
      field.retarget(target);
      for (const unit of units) field.next(unit);
    },
  };
}

/** A wall comes and goes, nine tenths of the way out through a whole field, and its farthest cell is asked about. */
function distantWall(map: BenchMap): Trial {
  const finder = finderOf(map);
  const [goal, farthest] = map.floodEnds();
  const { x, y } = map.cellsAlong({ start: goal, goal: farthest }, 5).at(-1)!;
  const field = finder.flowField(goal);
  field.costAt(farthest);
  const costWith = (wall: boolean): number => {
    finder.grid.setBlocked(x, y, wall);
    return field.costAt(farthest);
  };
  return each([true, false], costWith, Number);
}

const startsOf = (map: BenchMap): Point[] => map.queries.map(({ start }) => start);

function reachable(map: BenchMap): Trial {
  const finder = finderOf(map);
  return each(startsOf(map), (start) => finder.reachable(start, RANGE).length, Number);
}

export default {
  inputs: (selection) => benchMaps(selection, { queries: 30 }),
  turn: 30,
  cases: {
    "whole field": { setUp: wholeField },
    "Dijkstra flood": { setUp: dijkstraFlood, agreesWith: "whole field" },
    retarget: { setUp: retarget },
    "distant wall": { setUp: distantWall },
    reachable: { setUp: reachable },
  },
} satisfies Subject<BenchMap>;
