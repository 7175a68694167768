import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { parseScenario, type Scenario } from "../index.js";
import { checkWholeNumber } from "../base/options.js";
import { parseVoxelScenario, type VoxelScenario } from "../roadmap/index.js";
import { sourceOf, type Files } from "./files.js";
import type { Flags } from "./flags.js";

/** The queries that one scenario file has for one map. */
export interface Course<Query> {
  /** The scenario file. */
  readonly scenario: string;
  /** The map's file. */
  readonly map: string;
  readonly queries: readonly Query[];
}

export type AnyCourse = (Course<Scenario> & { isVoxel: false }) | (Course<VoxelScenario> & { isVoxel: true });

/** Reads scenario files and folders of them, samples them, and finds their maps. */
export async function readCourses(files: Files, paths: readonly string[], flags: Flags): Promise<AnyCourse[]> {
  if (flags.queries !== undefined) checkWholeNumber(flags.queries, 1, Infinity, "--queries");
  const courses: AnyCourse[] = [];
  for (const path of paths.flatMap(expandFolder)) {
    if (/\.(3d)?map$/i.test(path)) {
      throw new Error(`${path}: it is a map. Give its scenario file, or use gridleap solve.`);
    }
    if (flags.format === "voxel" || /\.3dscen$/i.test(path)) {
      const split = splitByMap(path, await files.parse(path, parseVoxelScenario), flags);
      courses.push(...split.map((course) => ({ ...course, isVoxel: true as const })));
    } else {
      const split = splitByMap(path, await files.parse(path, parseScenario), flags);
      courses.push(...split.map((course) => ({ ...course, isVoxel: false as const })));
    }
  }
  return courses;
}

function expandFolder(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /\.(3d)?scen$/i.test(name));
  if (names.length === 0) throw new Error(`${path}: the folder holds no .scen or .3dscen file.`);
  return names.sort().map((name) => join(path, name));
}

function splitByMap<Query extends { map: string }>(path: string, all: Query[], flags: Flags): Course<Query>[] {
  const scenario = sourceOf(path);
  if (all.length === 0) throw new Error(`${scenario}: the file holds no queries.`);
  // Files list their queries from short to long, so the first few would not stand for the rest.
  const count = Math.min(flags.queries ?? Infinity, all.length);
  const byMap = new Map<string, Query[]>();
  for (let i = 0; i < count; i++) {
    const query = all[Math.floor(((i + 0.5) * all.length) / count)];
    // Windows' rule splits at either kind of slash.
    const map = flags.map ?? join(dirname(path), win32.basename(query.map));
    if (!byMap.has(map)) byMap.set(map, []);
    byMap.get(map)!.push(query);
  }
  return Array.from(byMap, ([map, queries]) => {
    if (flags.map === undefined && !existsSync(map)) {
      throw new Error(`${scenario}: its map is not at ${JSON.stringify(map)}. Put it there, or give --map FILE.`);
    }
    return { scenario, map, queries };
  });
}
