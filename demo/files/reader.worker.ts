// Reads map files away from the page, since a large one takes seconds.
import { parseMap, type Grid, type ParsedMap } from "gridleap";
import { parseVoxelMap } from "gridleap/roadmap";
import { loadRosMap, type RosOptions } from "gridleap/ros";
import { loadTiled, type Read, type TiledOptions } from "gridleap/tiled";
import { checkLevelSize, WALL, type Level } from "../maps/level.js";
import { messageOf } from "../page/notice.js";
import { serve } from "../page/remote.js";
import type { Format } from "./formats.js";

export type ReadOptions = TiledOptions & RosOptions;
export type Reader = typeof reader;

const reader = {
  async readLevel(
    file: File,
    format: Format,
    files: readonly File[],
    options: ReadOptions,
  ): Promise<Omit<ParsedMap, "grid"> & { level: Level }> {
    const { name } = file;
    if (format === "text") {
      const { grid, ...marked } = await naming(name, async () => parseMap(await file.text()));
      return { ...marked, level: await toLevel(grid, name) };
    }
    const load = format === "tiled" ? loadTiled : loadRosMap;
    const { grid } = await load(name, { ...options, read: readFrom(files) });
    return { level: await toLevel(grid, name) };
  },

  async checkVoxels(file: File): Promise<void> {
    await naming(file.name, async () => parseVoxelMap(await file.text()));
  },
};

/** Dropped files come without their folders, so they are found by name alone. */
function readFrom(files: readonly File[]): Read {
  return (source) => {
    const wanted = String(source).split("/").at(-1)!.toLowerCase();
    const file = files.find(({ name }) => name.toLowerCase() === wanted);
    if (file === undefined) throw new Error("this file is missing. Drop or choose it together with the map.");
    return file.arrayBuffer();
  };
}

function toLevel(grid: Grid, name: string): Promise<Level> {
  return naming(name, () => {
    checkLevelSize(grid);
    const { width, height } = grid;
    const costs = new Float32Array(width * height).map((_, index) =>
      grid.getCost(index % width, Math.floor(index / width)),
    );
    if (costs.every((cost) => cost === WALL)) throw new Error("read this way, every cell is a wall.");
    return { width, height, costs, name, recipe: { kind: "empty", width, height, seed: 1 } };
  });
}

/** Puts the file's name in front of any error, as the loaders do. */
async function naming<Result>(name: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    throw new Error(`${name}: ${messageOf(cause)}`, { cause });
  }
}

serve(reader);
