import { Grid } from "../grid/wasm-grid.js";
import type { Index } from "../finder/indexes/index-resource.js";
import { Indexer } from "../finder/indexes/indexer.js";
import { preparePayload } from "../finder/indexes/preparation.js";
import { runQuery } from "../finder/query.js";
import type { Settings } from "../finder/settings.js";
import { packPaths } from "./packed-paths.js";
import { unpackRequests } from "./packed-requests.js";
import type { Service } from "./protocol.js";

const PROGRESS_INTERVAL_MS = 50;

/** The work of one worker. `report` hears how far a preparation has got. */
export function createService(report: (fraction: number) => void): Service {
  let grid: Grid | undefined;
  let settings: Settings;
  let indexer: Indexer | undefined;

  // A costly index is never built here unasked: after an edit, a finder too answers by online search.
  const currentIndex = (): Index | undefined =>
    indexer?.isPrepared || indexer?.followsEdits ? indexer.forQuery() : undefined;

  return {
    load(snapshot) {
      grid?.dispose();
      // A worker's own security policy may forbid WASM where the page's does not.
      grid = Grid.fromData(snapshot.terrain, { backend: snapshot.backend === "ts" ? "ts" : "auto" });
      settings = snapshot.settings;
      indexer = settings.plan && new Indexer(grid.store, settings, settings.plan);
      if (snapshot.payload !== undefined) indexer!.load(snapshot.payload);
    },

    findPaths(requests) {
      const index = currentIndex();
      const { terrain } = grid!.store;
      return packPaths(unpackRequests(requests).map((request) => runQuery(terrain, index, settings, request)));
    },

    prepare(part, parts) {
      let reported = performance.now();
      return preparePayload(grid!.store.terrain, settings.plan!, {
        slice: parts > 1 ? { part, parts } : undefined,
        onProgress(fraction) {
          if (performance.now() - reported < PROGRESS_INTERVAL_MS) return;
          reported = performance.now();
          report(fraction);
        },
      });
    },
  };
}
