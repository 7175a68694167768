import type { Grid } from "../grid/grid.js";
import { checkCallback } from "../base/options.js";
import { encodeIndex, type IndexBytes } from "../indexes/index-file.js";
import type { PathfinderOptions } from "../settings/finder-options.js";
import { Pathfinder } from "../finder/pathfinder.js";
import { sharePreparation, type AsyncPrepareOptions } from "./shared-preparation.js";
import { splitOptions } from "./split-options.js";
import { ThreadPool, WORKER_OPTION_NAMES, type WorkerOptions } from "./thread-pool.js";

/** Options of `prepareIndex`. */
export interface PrepareIndexOptions extends Omit<PathfinderOptions, "index">, AsyncPrepareOptions, WorkerOptions {}

/** Builds an index in workers, for the grid as it is now. Gives the bytes that `prepare()` and `saveIndex()` give. */
export async function prepareIndex(grid: Grid, options: PrepareIndexOptions = {}): Promise<IndexBytes> {
  const finderOptions = splitOptions(options, [...WORKER_OPTION_NAMES, "onProgress", "signal"], "prepareIndex");
  if (finderOptions.index !== undefined) {
    throw new TypeError(`prepareIndex has no option "index": it makes one.`);
  }
  const finder = new Pathfinder(grid, finderOptions);
  checkHasIndex(finder);
  checkCallback(options.onProgress, "onProgress");
  const threads = new ThreadPool(options);
  // The grid may be edited while the workers run.
  const original = grid.clone();
  try {
    const saved = await sharePreparation(threads, finder, options);
    return encodeIndex(original.store.map.view(finder.settings.movement), finder.carried!, saved);
  } finally {
    grid.store.stopFeeding();
    original.dispose();
    await threads.close();
  }
}

function checkHasIndex(finder: Pathfinder): void {
  const { algorithm, plan, label } = finder.settings;
  if (plan === undefined) {
    throw new Error(
      algorithm === "auto"
        ? `${label} has an index only with a safe heuristic, a weight of 1 and no turnCost.`
        : `${label} has no index to prepare. Use "auto", or an algorithm that prepares, such as "jps+".`,
    );
  }
  finder.checkedView();
  const refusal = finder.ownIndexer()!.refusal();
  if (refusal !== undefined) throw refusal;
}
