// The memory that an index holds. It is loaded on the TypeScript backend for that, since a WebAssembly memory also
// keeps the room that preparing took.
import { bytesHeldBy } from "../harness/memory.js";
import type { Facts, Trial } from "../harness/subject.js";
import type { Layer } from "../inputs/layers.js";
import type { BenchMap } from "../inputs/maps.js";
import type { PreparedTrial } from "./searches.js";

// Another copy of this build, so that the one that is timed never meets a second backend.
const untimed = new URL(import.meta.resolve("gridleap/pure"));
untimed.searchParams.set("use", "memory");
const { Grid, Pathfinder }: typeof import("gridleap/pure") = await import(untimed.href);

export function withMemory(trial: PreparedTrial, map: BenchMap, layer: Layer = "uniform"): Trial {
  const facts = (): Facts => {
    if (!trial.finder.prepared) return trial.facts();
    const index = trial.finder.saveIndex();
    const grid = Grid.fromArray(map.costs(layer), map.width, { cost: (value) => value });
    const [{ start, goal }] = map.queries;
    // What any search needs is made first, so that it is not counted.
    new Pathfinder(grid).findPath(start, goal);
    const { bytes } = bytesHeldBy(() => {
      const loaded = new Pathfinder(grid, { index });
      return [loaded, loaded.findPath(start, goal)];
    });
    return { ...trial.facts(), "bytes a cell, in memory": bytes / map.walls.length };
  };
  return { ...trial, facts };
}
