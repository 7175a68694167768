// A game loop. Each frame toggles 20 cells and finds a path for each query.
import type { Pathfinder, Point } from "gridleap";
import PF from "pathfinding";
import type { Subject, Trial } from "./harness/subject.js";
import { dice } from "./inputs/generate.js";
import { benchMaps, MIXED_COST_MAPS, type BenchMap } from "./inputs/maps.js";
import { lengthOf, pathfindingAStar } from "./trials/peers.js";
import { finderOf } from "./trials/searches.js";

interface Game {
  toggle(cell: Point): void;
  /** The cost of a path. */
  solve(start: Point, goal: Point): number;
}

const TOGGLES = 20;

/**
 * Half of a frame's toggles undo those of the frame before, and half are of new cells. So the map stays what it was
 * however many frames are played, and an index is never done with repairing. The answers are the first frame's.
 */
function play(map: BenchMap, frames: number, game: Game): Trial {
  const roll = dice(2);
  const ends = map.queries.flatMap(({ start, goal }) => [start, goal]);
  const isEnd = new Set(ends.map(({ x, y }) => y * map.width + x));
  const toggleNew = (): Point[] => {
    const cells = Array.from({ length: TOGGLES / 2 }, () => {
      let cell = roll(map.walls.length);
      while (isEnd.has(cell)) cell = roll(map.walls.length);
      return { x: cell % map.width, y: Math.floor(cell / map.width) };
    });
    cells.forEach(game.toggle);
    return cells;
  };
  let toggled = toggleNew();
  let first: number[] | undefined;
  return {
    calls: frames,
    pass() {
      for (let frame = 0; frame < frames; frame++) {
        toggled.forEach(game.toggle);
        toggled = toggleNew();
        const costs = map.queries.map(({ start, goal }) => game.solve(start, goal));
        first ??= costs;
      }
    },
    answers: () => first!,
  };
}

function playOn(map: BenchMap, finder: Pathfinder): Trial {
  const { grid } = finder;
  return play(map, 4, {
    toggle: ({ x, y }) => grid.setBlocked(x, y, !grid.isBlocked(x, y)),
    solve: (start, goal) => finder.findPath(start, goal).cost,
  });
}

function prepared(finder: Pathfinder): Pathfinder {
  finder.prepare();
  return finder;
}

/** Here its copy of the grid for each search is timed, since a game pays for it. */
function playOnPathfinding(map: BenchMap): Trial {
  const grid = new PF.Grid(map.matrix());
  const finder = pathfindingAStar();
  return play(map, 1, {
    toggle: ({ x, y }) => grid.setWalkableAt(x, y, !grid.isWalkableAt(x, y)),
    solve: (start, goal) => lengthOf(finder.findPath(start.x, start.y, goal.x, goal.y, grid.clone())),
  });
}

export default {
  inputs: (selection) => benchMaps(selection, { queries: 30, usual: MIXED_COST_MAPS }),
  cases: {
    plain: { setUp: (map) => playOn(map, finderOf(map)) },
    "plain, prepared": { setUp: (map) => playOn(map, prepared(finderOf(map))), agreesWith: "plain" },
    "plain, pathfinding": { setUp: playOnPathfinding, baseline: "never", agreesWith: "plain" },
    terrain: { setUp: (map) => playOn(map, finderOf(map, {}, "terrain")) },
    "terrain, prepared": {
      setUp: (map) => playOn(map, prepared(finderOf(map, {}, "terrain"))),
      baseline: "if named",
      agreesWith: "terrain",
    },
  },
} satisfies Subject<BenchMap>;
