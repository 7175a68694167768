import { basename } from "node:path";
import { Roadmap, type VoxelScenario } from "../roadmap/index.js";
import { checkInside } from "../roadmap/space.js";
import type { Files } from "./files.js";
import type { Flags } from "./flags.js";
import { loadVoxelMap } from "./maps.js";
import type { Course } from "./scenario-files.js";
import { score, type Row } from "./scores.js";
import { timed, timeQueries } from "./timing.js";

/** Loads and checks all that a course of voxels needs, and gives the function that runs it. */
export async function setUpVoxels(files: Files, course: Course<VoxelScenario>, flags: Flags): Promise<() => Row[]> {
  const { scenario, map, queries } = course;
  const space = await loadVoxelMap(files, map, flags);
  try {
    for (const { start, goal } of queries) {
      checkInside(start, space, "start");
      checkInside(goal, space, "goal");
    }
  } catch (cause) {
    const [fault] = (cause as Error).message.split(/(?<=\.) /);
    throw new Error(`${scenario} does not fit ${map}: ${fault}`, { cause });
  }
  return () => {
    const name = "roadmap";
    const built = timed(() => new Roadmap(space, { samples: flags.samples, seed: flags.seed }));
    const { value: paths, milliseconds } = timeQueries(`${name} on ${basename(map)}`, queries, ({ start, goal }) =>
      built.value.findPath(start, goal),
    );
    const preparation = { loaded: false, milliseconds: built.milliseconds, bytes: undefined };
    const lengths = queries.map(({ length }) => length);
    const figures = { queries: queries.length, milliseconds, ...score(paths, lengths), preparation };
    return [{ scenario, map, name, algorithm: name, ...figures, checked: false, wrong: [] }];
  };
}
