// Voxel maps with queries of known length: `.3dmap` and `.3dscen` files, or generated ones.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { search } from "gridleap/graph";
import { parseVoxelMap, parseVoxelScenario, type VoxelSpace } from "gridleap/roadmap";
import type { Selection } from "../harness/subject.js";
import { chooseFiles, chooseNames, countOf, evenSample } from "./files.js";
import { dice } from "./generate.js";

export interface VoxelMap {
  name: string;
  /** As in a `.3dmap` file. */
  text: string;
  queries: { start: readonly number[]; goal: readonly number[]; length: number }[];
}

const SIDE = 32;

export function voxelMaps(selection: Selection): VoxelMap[] {
  if (selection.folder === undefined) return generate(selection);
  return chooseFiles(selection, "voxel", ".3dscen").map((file) => {
    const scenarios = parseVoxelScenario(readFileSync(file, "utf8"));
    const name = basename(scenarios[0].map);
    const text = readFileSync(join(dirname(file), name), "utf8");
    return { name: basename(name, ".3dmap"), text, queries: evenSample(scenarios, countOf(selection, 200)) };
  });
}

const cube = (side: number): number[][] =>
  Array.from({ length: side ** 3 }, (_, i) => [i, i / side, i / side ** 2].map((v) => Math.floor(v) % side));
const MOVES = cube(3).map((move) => move.map((v) => v - 1));

/** The best length by 26-way moves that cut no corner, which is what scenario files publish. */
function latticeLength(space: VoxelSpace, start: number[], goal: number[]): number {
  const corners = cube(2);
  return search<number[]>({
    start,
    isGoal: (point) => point.every((v, axis) => v === goal[axis]),
    successors: (point) =>
      MOVES.filter((move) =>
        corners.every((on) => space.isFree(point.map((v, axis) => v + move[axis] * on[axis]))),
      ).map((move) => [point.map((v, axis) => v + move[axis]), Math.hypot(...move)] as const),
    heuristic(point) {
      const [low, middle, high] = point.map((v, axis) => Math.abs(v - goal[axis])).sort((a, b) => a - b);
      return Math.sqrt(3) * low + Math.SQRT2 * (middle - low) + high - middle;
    },
    key: ([x, y, z]) => (z * SIDE + y) * SIDE + x,
  }).cost;
}

function generate(selection: Selection): VoxelMap[] {
  const roll = dice(1);
  const blocks = cube(SIDE / 4).map(() => roll(4) === 0);
  const isWall: Record<string, (voxel: number[]) => boolean> = {
    rubble: ([x, y, z]) => blocks[(x >> 2) + (SIDE / 4) * ((y >> 2) + (SIDE / 4) * (z >> 2))],
    "floors with hatches": ([x, y, z]) => z % 8 === 7 && !((x + z) % 16 < 2 && (y + 2 * z) % 16 < 2),
  };
  return chooseNames(Object.keys(isWall), selection).map((name) => {
    const text = [["voxel", SIDE, SIDE, SIDE], ...cube(SIDE).filter(isWall[name])]
      .map((row) => row.join(" "))
      .join("\n");
    const space = parseVoxelMap(text);
    const queries: VoxelMap["queries"] = [];
    while (queries.length < countOf(selection, 40)) {
      const [start, goal] = [0, 1].map(() => space.min.map(() => roll(SIDE) + 0.5));
      if (!space.isFree(start) || !space.isFree(goal) || space.isSegmentFree(start, goal)) continue;
      const length = latticeLength(space, start, goal);
      if (length < Infinity) queries.push({ start, goal, length });
    }
    return { name, text, queries };
  });
}
