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

function range(map: BenchMap): Trial {
  const finder = finderOf(map);
  return each(startsOf(map), (start) => finder.range(start, RANGE).size, Number);
}

function rangeWithPaths(map: BenchMap): Trial {
  const finder = finderOf(map);
  return each(startsOf(map).slice(0, 3), (start) => {
    const range = finder.range(start, RANGE);
    for (const cell of range) range.pathTo(cell);
  });
}

/** The least that those paths can cost: the flood, and writing out each one's cells. */
function rangeWithCopies(map: BenchMap): Trial {
  const finder = finderOf(map);
  const jobs = startsOf(map)
    .slice(0, 3)
    .map((start) => {
      const range = finder.range(start, RANGE);
      return { start, paths: [...range].map((cell) => range.pathTo(cell).cells()) };
    });
  return each(jobs, ({ start, paths }) => [
    finder.range(start, RANGE),
    paths.map((cells) => cells.map(({ x, y }) => ({ x, y }))),
  ]);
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
    range: { setUp: range, baseline: "if named", agreesWith: "reachable" },
    "range with all paths": { setUp: rangeWithPaths, baseline: "if named" },
    "range with copied cells": { setUp: rangeWithCopies, baseline: "if named" },
  },
} satisfies Subject<BenchMap>;
