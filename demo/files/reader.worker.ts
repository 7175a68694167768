// Reads map files away from the page, since a large one takes seconds.
import { parseMap, type Grid, type ParsedMap } from "gridleap";
import { parseVoxelMap } from "gridleap/roadmap";
import { loadRosMap } from "gridleap/ros";
import { loadTiled, type Read } from "gridleap/tiled";
import { checkLevelSize, WALL, type Level } from "../maps/level.js";
import { messageOf } from "../page/notice.js";
import { serve } from "../page/remote.js";
import { LAYOUTS, type Layout } from "../state/state.js";
import { findMaps, type MapFile, type PickedFile } from "./formats.js";
import type { ReadOptions } from "./source.js";

export type Reader = typeof reader;

const reader = {
  findMaps,

  /** `companions` are those of `files` that the map named. */
  async readLevel(
    { file, path, format }: MapFile,
    files: readonly PickedFile[],
    options: ReadOptions,
  ): Promise<Omit<ParsedMap, "grid"> & { level: Level; layout: Layout; companions: PickedFile[] }> {
    const { name } = file;
    const companions: PickedFile[] = [];
    if (format === "text") {
      const { grid, ...marked } = await naming(name, async () => parseMap(await file.text()));
      return { ...marked, companions, ...(await toLevel(grid, name)) };
    }
    const read: Read = (source) => {
      if (source === path) return file.arrayBuffer();
      companions.push(findFile(files, String(source)));
      return companions.at(-1)!.file.arrayBuffer();
    };
    const { grid } = await (format === "tiled"
      ? loadTiled(path, { ...options, project: findProject(files, path), read })
      : loadRosMap(path, { ...options, read }));
    return { companions, ...(await toLevel(grid, name)) };
  },

  async checkVoxels(file: File): Promise<void> {
    await naming(file.name, async () => parseVoxelMap(await file.text()));
  },
};

/** Files that are picked one by one come without their folders, so failing its path, a file is found by its name. */
function findFile(files: readonly PickedFile[], wanted: string): PickedFile {
  const name = wanted.split("/").at(-1)!.toLowerCase();
  const found = files.find(({ path }) => path === wanted) ?? files.find(({ file }) => file.name.toLowerCase() === name);
  if (found === undefined) throw new Error("this file is missing. Open or drop it now, and the map will load.");
  return found;
}

/** A Tiled level does not name its project, which holds the defaults of its classes. It lies in a folder above it. */
function findProject(files: readonly PickedFile[], level: string): string | undefined {
  const isAbove = (path: string): boolean => level.startsWith(path.replace(/[^/]*$/, ""));
  return files.find(({ path }) => /\.tiled-project$/i.test(path) && isAbove(path))?.path;
}

function toLevel(grid: Grid, name: string): Promise<{ level: Level; layout: Layout }> {
  return naming(name, () => {
    checkLevelSize(grid);
    const layout = LAYOUTS.find((each) => each === grid.layout);
    if (layout === undefined)
      throw new Error("the playground draws hexagons only with stagger axis Y and an odd index.");
    const { width, height } = grid;
    const costs = new Float32Array(width * height).map((_, index) =>
      grid.getCost(index % width, Math.floor(index / width)),
    );
    if (costs.every((cost) => cost === WALL)) throw new Error("read this way, every cell is a wall.");
    const level: Level = {
      width,
      height,
      costs,
      kinds: new Uint8Array(costs.length),
      name,
      recipe: { kind: "empty", width, height, seed: 1 },
    };
    return { level, layout };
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
