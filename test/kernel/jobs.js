// Work that needs a process of its own. `node jobs.js NAME` prints the job's result and the peak memory as JSON.
import { Grid, Pathfinder } from "gridleap";

const origin = { x: 0, y: 0 };

function messageOf(work) {
  try {
    work();
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

/** Runs one synchronous loop, in which no finalizer gets a turn, and counts the rounds that answer rightly. */
function countRight(rounds, isRight) {
  let right = 0;
  for (let round = 0; round < rounds; round++) right += Number(isRight(round));
  return right;
}

const jobs = {
  largestGrid() {
    const grid = new Grid(8192, 8192);
    grid.fill({ x: 4096, y: 0, width: 1, height: 8191 }, Infinity);
    const lengths = ["jps", "astar"].map(
      (algorithm) => new Pathfinder(grid, { algorithm }).findPath(origin, { x: 4095, y: 0 }).cost,
    );
    return [...lengths, new Pathfinder(grid).findPath(origin, { x: 8191, y: 0 }).cost];
  },

  largestFlood() {
    const finder = new Pathfinder(new Grid(8192, 8192), { algorithm: "dijkstra" });
    return finder.findPath(origin, { x: 8191, y: 8191 }).stats.expanded;
  },

  liveGrids() {
    const grids = Array.from({ length: 10_000 }, () => new Grid(64, 64));
    grids.forEach((grid, at) => grid.setCost(1, 0, at / 10_000));
    return countRight(
      grids.length,
      (at) => new Pathfinder(grids[at]).findPath(origin, { x: 1, y: 0 }).cost === at / 10_000,
    );
  },

  droppedClones() {
    const grid = new Grid(512, 512);
    return countRight(50_000, (round) => {
      const clone = grid.clone();
      const y = 1 + (round % 500);
      clone.setBlocked(1, y);
      return new Pathfinder(clone).findPath({ x: 0, y }, { x: 2, y }).cost === 4;
    });
  },

  droppedSearches() {
    const grid = new Grid(512, 512);
    const finder = new Pathfinder(grid, { algorithm: "astar" });
    return countRight(20_000, (round) => {
      grid.setBlocked(100, 0, round % 2 === 0);
      return !finder.begin(origin, { x: 511, y: 511 }).step(20);
    });
  },

  droppedFields() {
    const finder = new Pathfinder(new Grid(512, 512));
    return countRight(50_000, () => finder.flowField(origin).costAt({ x: 3, y: 0 }) === 3);
  },

  droppedIndexes() {
    return countRight(1000, () => {
      const finder = new Pathfinder(new Grid(512, 512), { algorithm: "subgoal" });
      return finder.findPath(origin, { x: 9, y: 0 }).cost === 9 && finder.prepared;
    });
  },

  droppedPreparedClones() {
    const grid = new Grid(512, 512);
    return countRight(
      1000,
      () => new Pathfinder(grid.clone(), { algorithm: "subgoal" }).findPath(origin, origin).cost === 0,
    );
  },

  outOfMemory() {
    const [small, large] = [Grid.fromRows([".#.", "..."]), new Grid(4096, 4096)];
    const finder = new Pathfinder(large, { algorithm: "dijkstra" });
    const [corner, avoid] = [{ x: 4095, y: 4095 }, [{ x: 1, y: 0 }]];
    const failures = [
      () => finder.findPath(origin, corner, { avoid }),
      () => finder.begin(origin, corner, { avoid }).step(Infinity),
      () => finder.flowField(origin, { avoid }).costAt(corner),
      () => finder.reachable(origin, { avoid }),
      () => large.setCost(1, 0, 2),
      () => new Pathfinder(large, { algorithm: "jps+" }).prepare(),
      () => new Pathfinder(large, { algorithm: "contraction" }).prepare(),
      () => Array.from({ length: 4 }, () => new Grid(8192, 8192)),
    ];
    return failures.map((work) => ({
      message: messageOf(work),
      costs: [small, large].map((grid) => new Pathfinder(grid).findPath(origin, { x: 2, y: 0 }).cost),
    }));
  },

  oneQuery() {
    const grid = Grid.fromRows([".....", ".###.", "...#."]);
    return {
      backend: grid.backend,
      path: new Pathfinder(grid).findPath({ x: 0, y: 2 }, { x: 4, y: 2 }),
      refusal: messageOf(() => new Grid(1, 1, { backend: "wasm" })),
    };
  },
};

const result = jobs[process.argv[2]]();
console.log(JSON.stringify({ result, megabytes: process.resourceUsage().maxRSS / 1024 }));
