import type { Pathfinder } from "../finder/pathfinder.js";
import type { Snapshot } from "./protocol.js";

/** Copies what a worker needs to stand in for this finder. */
export function takeSnapshot(finder: Pathfinder): Snapshot {
  const { grid, settings } = finder;
  const payload = finder.prepared ? finder.ownIndexer()!.forQuery()!.payload() : undefined;
  return { terrain: grid.store.terrain.toData(), backend: grid.backend, settings, payload };
}
