import { basename } from "node:path";
import { checkPoint } from "../base/point.js";
import { Pathfinder, type Grid, type PathfinderOptions, type Scenario } from "../index.js";
import { Roadmap, type VoxelScenario } from "../roadmap/index.js";
import { checkInside } from "../roadmap/space.js";
import { reportRows } from "./bench-report.js";
import { listEntrants, nameOf, startEntrant, type Entrant } from "./entrants.js";
import { Files } from "./files.js";
import type { Flags } from "./flags.js";
import { loadGridMap, loadVoxelMap } from "./maps.js";
import type { Outcome } from "./outcome.js";
import { withProgress } from "./progress.js";
import { readCourses, type Course } from "./scenario-files.js";
import { findWrong, meanStats, score, type Row } from "./scores.js";
import { fastest, timed, type Timed } from "./timing.js";

const TIMING_BUDGET_MS = 200;

type Run = () => Row[] | Promise<Row[]>;

/** `gridleap bench`. */
export async function bench(paths: string[], flags: Flags): Promise<Outcome> {
  const files = new Files();
  const courses = await readCourses(files, paths, flags);
  const setUp = (course: (typeof courses)[number]): Promise<Run> =>
    course.isVoxel ? setUpVoxels(files, course, flags) : setUpGrid(files, course, flags);
  // A bad last file must not cost the results of a long run. Maps are loaded again, so that only one is held at a time.
  for (const course of courses.slice(1)) await setUp(course);
  const groups: Row[][] = [];
  for (const course of courses) groups.push(await (await setUp(course))());
  const rows = groups.flat();
  return { data: rows, text: () => reportRows(groups), failed: rows.some((row) => row.wrong.length > 0) };
}

/** Loads and checks all that a course needs, and gives the function that runs it. */
async function setUpGrid(files: Files, course: Course<Scenario>, flags: Flags): Promise<Run> {
  const { grid } = await loadGridMap(files, course.map, flags);
  checkEnds(course, (point, role) => checkPoint(point, grid, role));
  const entrants = await listEntrants(files, grid, flags);
  return async () => {
    const rows: Row[] = [];
    for (const entrant of entrants) {
      const own = await loadGridMap(files, course.map, flags, entrant.backend);
      rows.push(runEntrant(course, own.grid, entrant));
    }
    return rows;
  };
}

function runEntrant({ scenario, map, queries }: Course<Scenario>, grid: Grid, entrant: Entrant): Row {
  const { finder, preparation } = startEntrant(grid, entrant);
  const { algorithm = "auto", bounds, diagonals, diagonalCost, agentSize } = entrant.options;
  const name = nameOf(entrant.options);
  const { value: paths, milliseconds } = fastest(TIMING_BUDGET_MS, () =>
    runQueries(`${name} on ${basename(map)}`, queries, ({ start, goal }) => {
      // Keeping every path's waypoints would have the garbage collector copy them during the timing.
      const { status, cost, stats } = finder.findPath(start, goal);
      return { status, cost, stats };
    }),
  );

  // Published lengths hold for one way of moving. For any other, the optimum is found here.
  const isComparable = movesAsScenarios(grid, entrant.options);
  const exact = new Pathfinder(finder.grid, { diagonals, diagonalCost, agentSize });
  const optima = queries.map(({ start, goal, length }) => (isComparable ? length : exact.findPath(start, goal).cost));
  const checked = isComparable && finder.optimal;
  finder.grid.dispose();
  return {
    scenario,
    map,
    name,
    algorithm,
    bounds,
    backend: finder.grid.backend,
    milliseconds,
    stats: meanStats(paths),
    ...score(paths, optima),
    preparation,
    checked,
    wrong: checked ? findWrong(queries, paths) : [],
  };
}

function movesAsScenarios(grid: Grid, options: PathfinderOptions): boolean {
  const { diagonals = "no-corner-cutting", agentSize = 1, diagonalCost = Math.SQRT2 } = options;
  return diagonals === "no-corner-cutting" && agentSize === 1 && diagonalCost === Math.SQRT2 && hasPlainCosts(grid);
}

function hasPlainCosts(grid: Grid): boolean {
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const cost = grid.getCost(x, y);
      if (cost !== 1 && cost !== Infinity) return false;
    }
  }
  return !grid.hasBlockedMoves;
}

async function setUpVoxels(files: Files, course: Course<VoxelScenario>, flags: Flags): Promise<Run> {
  const { scenario, map, queries } = course;
  const space = await loadVoxelMap(files, map, flags);
  checkEnds(course, (point, role) => checkInside(point, space, role));
  return () => {
    const built = timed(() => new Roadmap(space, { samples: flags.samples, seed: flags.seed }));
    const { value: paths, milliseconds } = runQueries(`roadmap on ${basename(map)}`, queries, ({ start, goal }) =>
      built.value.findPath(start, goal),
    );
    const preparation = { loaded: false, milliseconds: built.milliseconds, bytes: undefined };
    const scores = score(
      paths,
      queries.map(({ length }) => length),
    );
    const name = "roadmap";
    return [{ scenario, map, name, algorithm: name, milliseconds, ...scores, preparation, checked: false, wrong: [] }];
  };
}

function checkEnds<End>(course: Course<{ start: End; goal: End }>, check: (point: End, role: string) => void): void {
  try {
    for (const { start, goal } of course.queries) {
      check(start, "start");
      check(goal, "goal");
    }
  } catch (cause) {
    const [fault] = (cause as Error).message.split(/(?<=\.) /);
    throw new Error(`${course.scenario} does not fit ${course.map}: ${fault}`, { cause });
  }
}

/** Gives the answers, and the mean time of a query. */
function runQueries<Query, Answer>(
  label: string,
  queries: readonly Query[],
  ask: (query: Query) => Answer,
): Timed<Answer[]> {
  return withProgress(label, (onProgress) => {
    const answers = new Array<Answer>(queries.length);
    // Files list their queries from short to long. Taking them in strides makes the estimate of the time left hold.
    const stride = Math.ceil(Math.sqrt(queries.length));
    let total = 0;
    let done = 0;
    for (let first = 0; first < stride; first++) {
      const began = performance.now();
      for (let i = first; i < queries.length; i += stride, done++) answers[i] = ask(queries[i]);
      total += performance.now() - began;
      onProgress(done / queries.length);
    }
    return { value: answers, milliseconds: total / queries.length };
  });
}
