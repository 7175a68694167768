import { extname } from "node:path";
import { toSvg } from "../draw/index.js";
import { checkPoint } from "../base/point.js";
import { Pathfinder, type Point, type QueryOptions } from "../index.js";
import { listEntrants, nameOf, startEntrant, type Entrant } from "./entrants.js";
import { formatPoint } from "./figures.js";
import type { Files } from "./files.js";
import { valuesOf, type Flags } from "./flags.js";
import { loadGridMap, type GridMap } from "./maps.js";
import type { Outcome } from "./outcome.js";
import { reportSolutions, type Solution } from "./solve-report.js";
import { fastest, timed } from "./timing.js";

const TIMING_BUDGET_MS = 30;

/** `gridleap solve` on a grid. */
export async function solveGrid(files: Files, path: string, flags: Flags): Promise<Outcome> {
  const map = await loadGridMap(files, path, flags);
  const { grid } = map;
  const { start, goals } = readEnds(map, flags);
  const options: QueryOptions = {
    ...valuesOf(flags, "query"),
    avoid: flags.avoid?.map((point) => readCell(map, flags, point, "--avoid")),
  };
  // Bad query options must not wait for a preparation to end.
  new Pathfinder(grid).begin(start, goals, options).dispose();
  const entrants = await listEntrants(files, grid, flags);
  const pictures = entrants.map((entrant) => {
    const name = flags.svg === undefined || entrants.length === 1 ? flags.svg : pictureName(flags.svg, entrant, flags);
    return name === undefined ? undefined : { name, save: files.output(name) };
  });

  const drawings: (() => void)[] = [];
  const solutions: Solution[] = [];
  for (const [i, entrant] of entrants.entries()) {
    const own = await loadGridMap(files, path, flags, entrant.backend);
    const { finder, preparation } = startEntrant(own.grid, entrant);
    const query = fastest(TIMING_BUDGET_MS, () => timed(() => finder.findPath(start, goals, options)));
    const picture = pictures[i];
    if (picture !== undefined) {
      const search = finder.begin(start, goals, options);
      search.step(Infinity);
      const svg = toSvg(grid, { search });
      drawings.push(() => picture.save(`${svg}\n`));
      search.dispose();
    }
    finder.grid.dispose();
    const { value, milliseconds } = query;
    const name = nameOf(entrant.options);
    solutions.push({ name, backend: finder.grid.backend, path: value, milliseconds, preparation, svg: picture?.name });
  }
  // Only now, so that an algorithm that refuses the map leaves no files behind.
  for (const save of drawings) save();

  const data = solutions.map(({ name, path: found, ...facts }) => ({
    ...found,
    cells: found.cells(),
    worldWaypoints: map.toWorld && found.waypoints.map(map.toWorld),
    name,
    ...facts,
  }));
  return {
    data: data.length === 1 ? data[0] : data,
    text: () => reportSolutions({ map, start, goals }, solutions, flags),
    failed: solutions.some((solution) => solution.path.status !== "found"),
  };
}

function readEnds(map: GridMap, flags: Flags): { start: Point; goals: Point[] } {
  if (flags.world && map.toCell === undefined)
    throw new Error("--world is for Tiled and ROS maps. This one has only cells.");
  const start = flags.from ? readCell(map, flags, flags.from, "--from") : map.start;
  const goals = flags.to?.map((point) => readCell(map, flags, point, "--to")) ?? (map.goal && [map.goal]);
  if (start && goals) return { start, goals };
  const [lacks, give] = start
    ? ["goal", "--to x,y"]
    : goals
      ? ["start", "--from x,y"]
      : ["start or goal", "--from x,y --to x,y"];
  const { width, height } = map.grid;
  throw new Error(`the map marks no ${lacks}. Give ${give}, from 0,0 at the top left to ${width - 1},${height - 1}.`);
}

function readCell({ grid, toCell, toWorld }: GridMap, { world }: Flags, numbers: number[], flag: string): Point {
  if (numbers.length !== 2)
    throw new Error(`${flag} ${numbers.join()} has three numbers, but a grid's points are x,y.`);
  const point = { x: numbers[0], y: numbers[1] };
  const cell = world ? toCell!(point) : point;
  try {
    checkPoint(cell, grid, flag);
    return cell;
  } catch (cause) {
    if (toWorld === undefined) throw cause;
    const corners = [0, grid.height].flatMap((y) => [0, grid.width].map((x) => toWorld({ x: x - 0.5, y: y - 0.5 })));
    const message = world
      ? `${flag} ${numbers.join()} is outside the map, whose corners are ${corners.map(formatPoint).join(" ")}.`
      : `${(cause as Error).message} For the file's own units, add --world.`;
    throw new Error(message, { cause });
  }
}

/** `path.svg` becomes `path-astar.svg`, and so on for each entrant. */
function pictureName(path: string, { options, backend }: Entrant, flags: Flags): string {
  const ending = extname(path);
  const parts = [options.algorithm ?? "auto", options.bounds, flags.backend?.[1] && backend].filter(Boolean);
  return `${[path.slice(0, path.length - ending.length), ...parts].join("-")}${ending}`;
}
