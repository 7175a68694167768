import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { checkWholeNumber } from "../base/options.js";
import type { Size } from "../base/point.js";
import {
  type DynamicQuery,
  parseDynamicScenario,
  parsePatches,
  patchFileOf,
} from "../formats/text/dynamic-scenario.js";
import { parseSizedScenario, type SizedScenario } from "../formats/text/scenario.js";
import { parseVoxelScenario, type VoxelScenario } from "../roadmap/index.js";
import { sourceOf, type Files } from "./files.js";
import { MAP_GROUPS, refuseFlags, type Flags } from "./flags.js";
import { checkIsPlain } from "./maps.js";

/** The queries that one scenario file has for one map. */
export interface Course<Query> {
  /** The scenario file. */
  readonly scenario: string;
  /** The map's file, or that of a dynamic scenario's patches. */
  readonly map: string;
  readonly queries: readonly Query[];
}

export type AnyCourse =
  | (Course<SizedScenario> & { kind: "fixed" })
  | (Course<DynamicQuery> & Size & { kind: "dynamic" })
  | (Course<VoxelScenario> & { kind: "voxel" });

/** Reads scenario files and folders of them, samples them, and finds their maps. */
export async function readCourses(files: Files, paths: readonly string[], flags: Flags): Promise<AnyCourse[]> {
  if (flags.queries !== undefined) checkWholeNumber(flags.queries, 1, Infinity, "--queries");
  const courses: AnyCourse[] = [];
  for (const path of paths.flatMap(expandFolder)) courses.push(...(await readFile(files, path, flags)));
  return courses;
}

async function readFile(files: Files, path: string, flags: Flags): Promise<AnyCourse[]> {
  if (/\.((3d)?map|patch)$/i.test(path)) {
    throw new Error(`${path}: it is a map. Give its scenario file, or use gridleap solve.`);
  }
  if (flags.format === "voxel" || /\.3dscen$/i.test(path)) {
    const queries = await files.parse(path, parseVoxelScenario);
    return splitByMap(path, queries, flags).map((course) => ({ ...course, kind: "voxel" }));
  }
  const patchFile = await files.parse(path, (text) => {
    checkIsPlain(text, flags);
    return patchFileOf(text);
  });
  if (patchFile !== undefined) return [await readDynamic(files, path, patchFile, flags)];
  const queries = await files.parse(path, parseSizedScenario);
  return splitByMap(path, queries, flags).map((course) => ({ ...course, kind: "fixed" }));
}

async function readDynamic(files: Files, path: string, patchFile: string, flags: Flags): Promise<AnyCourse> {
  const scenario = sourceOf(path);
  refuseFlags(flags, [...MAP_GROUPS, "roadmap"], `is for map files, and ${scenario} has only patches.`);
  const map = findMap(path, patchFile, flags);
  const patches = await files.parse(map, parsePatches);
  const { queries: all, ...size } = await files.parse(path, (text) => parseDynamicScenario(text, patches));
  // A query that is left out hands its edits on to the next.
  const queries = sample(path, all.length, flags).map((at, i, chosen) => ({
    ...all[at],
    edits: all.slice(i === 0 ? 0 : chosen[i - 1] + 1, at + 1).flatMap(({ edits }) => edits),
  }));
  return { kind: "dynamic", scenario, map, queries, ...size };
}

function expandFolder(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => /\.(3d)?scen$/i.test(name));
  if (names.length === 0) throw new Error(`${path}: the folder holds no .scen or .3dscen file.`);
  return names.sort().map((name) => join(path, name));
}

function splitByMap<Query extends { map: string }>(path: string, all: Query[], flags: Flags): Course<Query>[] {
  const names = new Map<string, string>();
  const byMap = new Map<string, Query[]>();
  for (const query of sample(path, all.length, flags).map((at) => all[at])) {
    const map = names.get(query.map) ?? findMap(path, query.map, flags);
    names.set(query.map, map);
    if (!byMap.has(map)) byMap.set(map, []);
    byMap.get(map)!.push(query);
  }
  return Array.from(byMap, ([map, queries]) => ({ scenario: sourceOf(path), map, queries }));
}

/** The places of the queries to run. Files list them from short to long, so the first few would not stand for all. */
function sample(path: string, total: number, { queries = Infinity }: Flags): number[] {
  if (total === 0) throw new Error(`${sourceOf(path)}: the file holds no queries.`);
  const length = Math.min(queries, total);
  return Array.from({ length }, (_, i) => Math.floor(((i + 0.5) * total) / length));
}

function findMap(path: string, name: string, flags: Flags): string {
  if (flags.map !== undefined) return flags.map;
  // Windows' rule splits at either kind of slash.
  const map = join(dirname(path), win32.basename(name));
  if (existsSync(map)) return map;
  throw new Error(`${sourceOf(path)}: its map is not at ${JSON.stringify(map)}. Put it there, or give --map FILE.`);
}
