import { toText } from "../draw/index.js";
import type { Grid, Path, Point } from "../index.js";
import type { Preparation } from "./entrants.js";
import { countOf, formatCount, formatNumber, formatPoint, formatTime } from "./figures.js";
import type { Flags } from "./flags.js";
import type { GridMap } from "./maps.js";
import { formatTable, wrapWords } from "./table.js";

/** What was asked. */
export interface Problem {
  readonly map: GridMap;
  readonly start: Point;
  readonly goals: readonly Point[];
}

/** One entrant's answer. */
export interface Solution {
  readonly name: string;
  readonly backend: string;
  readonly path: Path;
  readonly milliseconds: number;
  readonly preparation: Preparation | undefined;
  /** The file that its picture went to. */
  readonly svg: string | undefined;
}

/** The largest map that is drawn unasked. A terminal's own width counts instead, where there is one. */
const SCREEN = { width: process.stdout.columns || 200, height: 100 };

/** The map and the steps of the first solution, then the figures of all. */
export function reportSolutions(problem: Problem, solutions: readonly Solution[], flags: Flags): string {
  const [{ path }] = solutions;
  const { grid, toWorld } = problem.map;
  const fits = grid.width <= SCREEN.width && grid.height <= SCREEN.height;
  const whose = solutions.length > 1 ? ` of ${solutions[0].name}` : "";
  const pictures = solutions.flatMap(({ svg }) => svg ?? []);
  const notes = [
    verdictOf(problem, path, flags),
    solutions.length === 1 && describeWork(solutions[0]),
    grid.isBlocked(problem.start.x, problem.start.y) && `The start is blocked, and counts as free.`,
    pictures.length > 0 && `Saved ${pictures.join(", ")}.`,
    !fits &&
      flags.draw === undefined &&
      pictures.length === 0 &&
      `The ${grid.width} × ${grid.height} map is too large to print. Use --svg FILE, or --draw.`,
  ];
  const listed = path.anyAngle ? path.waypoints : path.cells();
  const paragraphs = [
    (flags.draw ?? fits) && drawMap(problem, path),
    listed.length > 0 && `${path.anyAngle ? "Waypoints" : "Steps"}${whose}:\n${wrapWords(listed.map(formatPoint))}`,
    listed.length > 0 && flags.world && describeRoute(path.waypoints.map(toWorld!)),
    notes.filter(Boolean).join("\n"),
    solutions.length > 1 && compare(solutions),
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

/** With no path to the goal, the ends are marked all the same: that is when one wants to see them. */
function drawMap({ map: { grid }, start, goals }: Problem, path: Path): string {
  let text = toText(grid, path);
  const mark = ({ x, y }: Point, letter: string): void => {
    const at = y * (grid.width + 1) + x;
    text = text.slice(0, at) + letter + text.slice(at + 1);
  };
  if (path.status !== "found") for (const goal of goals) mark(goal, "G");
  mark(start, "S");
  return text;
}

function describeRoute(points: readonly Point[]): string {
  const length = points.slice(1).reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);
  return `Waypoints in the file's units, ${formatNumber(length)} long:\n${wrapWords(points.map(formatPoint))}`;
}

function verdictOf({ map: { grid }, start, goals }: Problem, path: Path, flags: Flags): string {
  const length = path.anyAngle ? countOf(path.waypoints.length - 1, "line") : countOf(path.cells().length - 1, "step");
  const size = `cost ${formatNumber(path.cost)}, in ${length}`;
  const end = path.waypoints.length > 0 ? formatPoint(path.waypoints[path.waypoints.length - 1]) : "";
  switch (path.status) {
    case "found":
      return `Found a path of ${size}.`;
    case "partial":
      return `The goal is out of reach. The nearest cell in reach is ${end}: ${size}.`;
    case "stopped":
      return `The search stopped at a limit. Its best path so far leads to ${end}: ${size}.`;
    case "none":
      return `No path from ${formatPoint(start)} to ${goals.map(formatPoint).join(" or ")}${whyNone(grid, goals, flags)}.`;
  }
}

function whyNone(grid: Grid, goals: readonly Point[], { maxCost, within }: Flags): string {
  if (within !== undefined || goals.some(({ x, y }) => !grid.isBlocked(x, y))) {
    return maxCost === undefined ? "" : ` costs ${maxCost} or less`;
  }
  const free = grid.nearestFree(goals[0]);
  return `: the goal is blocked${free ? `. The nearest free cell is ${formatPoint(free)}` : ""}`;
}

function describeWork({ name, backend, path, milliseconds, preparation }: Solution): string {
  const ran = name.startsWith(path.algorithm) ? name : path.algorithm;
  const work = `${ran} (${backend}) expanded ${countOf(path.stats.expanded, "node")} in ${formatTime(milliseconds)}`;
  if (preparation === undefined) return `${work}.`;
  return `${work}, after ${formatTime(preparation.milliseconds)} to ${preparation.loaded ? "load" : "build"} its index.`;
}

function compare(solutions: readonly Solution[]): string {
  return formatTable(solutions, [
    {
      title: "algorithm",
      cell: ({ name, path }) => (name.startsWith(path.algorithm) ? name : `${name} (${path.algorithm})`),
    },
    { title: "backend", cell: ({ backend }) => backend },
    { title: "status", cell: ({ path }) => path.status },
    { title: "cost", isFigure: true, cell: ({ path }) => (path.cost < Infinity ? path.cost.toFixed(3) : undefined) },
    { title: "expanded", isFigure: true, cell: ({ path }) => formatCount(path.stats.expanded) },
    { title: "peak nodes", isFigure: true, cell: ({ path }) => formatCount(path.stats.peakNodes) },
    { title: "time", isFigure: true, cell: ({ milliseconds }) => formatTime(milliseconds) },
    {
      title: "prepare",
      isFigure: true,
      cell: ({ preparation }) => preparation && formatTime(preparation.milliseconds),
    },
  ]);
}
