// Measures roadmaps with their default settings.
//   node bench/roadmap.js [FOLDER]    FOLDER holds .3dscen files and their .3dmap files; without it, spaces are generated
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { search } from "gridleap/graph";
import { parseVoxelMap, parseVoxelScenario, Roadmap } from "gridleap/roadmap";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { entersVoxel, voxelsOf } from "../test/roadmap/enters-voxel.js";

const QUERIES = 200;
const SIDE = 32;

function readCases(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".3dscen"));
  if (names.length === 0) throw new Error(`${folder} holds no .3dscen file.`);
  return names.map((name) => {
    const all = parseVoxelScenario(readFileSync(join(folder, name), "utf8"));
    const count = Math.min(QUERIES, all.length);
    const scenarios = Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
    const map = basename(all[0].map);
    return { name: map, text: readFileSync(join(folder, map), "utf8"), scenarios };
  });
}

const cube = (side) =>
  Array.from({ length: side ** 3 }, (_, i) => [i, i / side, i / side ** 2].map((v) => Math.floor(v) % side));
const MOVES = cube(3).map((move) => move.map((v) => v - 1));

/** The best length by 26-way moves that cut no corner, which is what scenario files publish. */
function latticeLength(space, start, goal) {
  const isOpen = ([x, y, z]) => space.isFree([x, y, z]);
  const corners = cube(2);
  return search({
    start,
    isGoal: (point) => point.every((v, axis) => v === goal[axis]),
    successors: (point) =>
      MOVES.filter((move) => corners.every((on) => isOpen(point.map((v, axis) => v + move[axis] * on[axis])))).map(
        (move) => [point.map((v, axis) => v + move[axis]), Math.hypot(...move)],
      ),
    heuristic(point) {
      const [low, middle, high] = point.map((v, axis) => Math.abs(v - goal[axis])).sort((a, b) => a - b);
      return Math.sqrt(3) * low + Math.SQRT2 * (middle - low) + high - middle;
    },
    key: ([x, y, z]) => (z * SIDE + y) * SIDE + x,
  }).cost;
}

function generateCases() {
  const random = mersenne(1);
  const blocks = cube(SIDE / 4).map(() => uniformInt(random, 0, 3) === 0);
  const isWall = {
    rubble: ([x, y, z]) => blocks[(x >> 2) + (SIDE / 4) * ((y >> 2) + (SIDE / 4) * (z >> 2))],
    "floors with hatches": ([x, y, z]) => z % 8 === 7 && !((x + z) % 16 < 2 && (y + 2 * z) % 16 < 2),
  };
  return Object.entries(isWall).map(([name, blocked]) => {
    const text = [["voxel", SIDE, SIDE, SIDE], ...cube(SIDE).filter(blocked)].map((row) => row.join(" ")).join("\n");
    const space = parseVoxelMap(text);
    const scenarios = [];
    while (scenarios.length < QUERIES / 5) {
      const [start, goal] = [0, 1].map(() => space.min.map(() => uniformInt(random, 0, SIDE - 1) + 0.5));
      if (!space.isFree(start) || !space.isFree(goal) || space.isSegmentFree(start, goal)) continue;
      const length = latticeLength(space, start, goal);
      if (length < Infinity) scenarios.push({ start, goal, length });
    }
    return { name, text, scenarios };
  });
}

function timed(work) {
  const began = performance.now();
  return { value: work(), ms: performance.now() - began };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
const buildMs = (space, samples) =>
  quantile(
    [1, 2, 3].map(() => timed(() => new Roadmap(space, { samples })).ms),
    0.5,
  );

/** What becomes of a query: its status, or the name of its error. */
function verdict(roadmap, start, goal) {
  try {
    return roadmap.findPath(start, goal).status;
  } catch (error) {
    return error.name;
  }
}

/** Prints one figure, with its target if it has one. */
function report(label, figure, target, met) {
  console.log(
    `  ${label.padEnd(34)}${String(figure).padEnd(24)}${target ? `${met ? "met" : "MISSED"}: ${target}` : ""}`,
  );
  if (target && !met) process.exitCode = 1;
}

for (const { name, text, scenarios } of process.argv[2] ? readCases(process.argv[2]) : generateCases()) {
  const space = parseVoxelMap(text);
  const voxels = voxelsOf(text);
  const [roadmap, twin] = [new Roadmap(space), new Roadmap(space)];
  const again = scenarios
    .toReversed()
    .map(({ start, goal }) => twin.findPath(start, goal))
    .reverse();
  const runs = scenarios.map(({ start, goal, length }) => ({ length, ...timed(() => roadmap.findPath(start, goal)) }));

  const solved = runs.filter(({ value }) => value.status === "found");
  const ratios = solved.map(({ value, length }) => value.cost / length);
  const meanRatio = sum(ratios) / ratios.length;
  const ratioOfMeans = sum(solved.map(({ value }) => value.cost)) / sum(solved.map(({ length }) => length));
  const segments = solved.flatMap(({ value: { waypoints } }) => waypoints.slice(1).map((to, i) => [waypoints[i], to]));
  const blocked = segments.filter(([a, b]) => entersVoxel(voxels, a, b)).length;
  const differing = runs.filter(({ value }, i) => JSON.stringify(value) !== JSON.stringify(again[i])).length;
  const badEnds = [voxels[0].map((v) => v + 0.5), [-1, 0, 0]].map((end) => verdict(roadmap, scenarios[0].start, end));
  const times = runs.map(({ ms }) => ms);
  const samples = roadmap.samples.length;
  const [build, tenfold] = [buildMs(space, samples), buildMs(space, 10 * samples)];

  console.log(`${name}: ${space.max.join(" × ")} voxels, ${samples} samples`);
  report("solved", `${solved.length} of ${runs.length}`, "at least 98%", solved.length >= 0.98 * runs.length);
  report("segments in a blocked voxel", `${blocked} of ${segments.length}`, "none", blocked === 0);
  report("mean length / published mean", ratioOfMeans.toFixed(3), "at most 1.05", ratioOfMeans <= 1.05);
  report("length / published, mean", meanRatio.toFixed(3), "at most 1.05", meanRatio <= 1.05);
  report("length / published, worst", Math.max(...ratios).toFixed(3));
  report("paths that differ on one seed", differing, "none", differing === 0);
  report("goal in an obstacle, outside", badEnds.join(", "), "none, RangeError", `${badEnds}` === "none,RangeError");
  report(
    "query ms: median, mean, slowest",
    [quantile(times, 0.5), sum(times) / times.length, Math.max(...times)].map((ms) => ms.toFixed(1)).join(", "),
  );
  report("build ms", build.toFixed(0));
  report("build time for 10 × the samples", `${(tenfold / build).toFixed(1)} ×`, "at most 25 ×", tenfold <= 25 * build);
}
