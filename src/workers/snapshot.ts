import type { Algorithm } from "../settings/algorithms.js";
import type { SavedIndex } from "../indexes/held-index.js";
import type { Pathfinder } from "../finder/pathfinder.js";
import type { Settings } from "../settings/settings.js";
import { updateBetween, type Mark } from "../grid/feed.js";
import type { BackendName } from "../kernel/instance.js";
import type { Briefing } from "./protocol.js";

/** A finder and its grid at one moment. Taking one copies nothing but the edits since the last. */
export interface Snapshot {
  readonly mark: Mark;
  readonly backend: BackendName;
  readonly settings: Settings;
  /** The index, if the finder has one that it can use, and what its paths report. */
  readonly index: SavedIndex | undefined;
  readonly indexName: Algorithm | undefined;
}

export function takeSnapshot(finder: Pathfinder): Snapshot {
  const { grid, settings } = finder;
  const index = finder.ownIndexer()?.held();
  return {
    mark: grid.store.mark(),
    backend: grid.backend,
    settings,
    index: index?.savedOnce(),
    indexName: index?.algorithm,
  };
}

/** Undefined if a worker that holds one snapshot needs nothing for the other. */
export function briefingBetween(held: Snapshot | undefined, wanted: Snapshot): Briefing | undefined {
  const { data, edits } = updateBetween(held?.mark, wanted.mark);
  const index = data === undefined && wanted.index === held!.index ? undefined : wanted.index;
  if (data === undefined && edits.length === 0 && index === undefined) return undefined;
  return { data, edits, index, backend: wanted.backend, settings: wanted.settings };
}
