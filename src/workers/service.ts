import { replay } from "../kernel/kernel-map.js";
import { concatenate } from "../base/concatenate.js";
import { Indexer } from "../indexes/indexer.js";
import { Preparation } from "../indexes/preparation.js";
import type { Settings } from "../settings/settings.js";
import { withWorkspace } from "../finder/workspace.js";
import { Grid } from "../grid/wasm-grid.js";
import { Out } from "../kernel/names.js";
import { unpackQuestions } from "./packed-questions.js";
import type { Service } from "./protocol.js";

const PROGRESS_INTERVAL_MS = 50;

/** The work of one worker. `report` hears how far a preparation has got. */
export function createService(report: (fraction: number) => void): Service {
  let grid: Grid;
  let settings: Settings;
  let indexer: Indexer | undefined;

  return {
    brief(briefing) {
      if (briefing.data !== undefined) {
        grid?.dispose();
        // A worker's own security policy may forbid WASM where the page's does not.
        grid = Grid.fromData(briefing.data, briefing.backend === "ts" ? "ts" : "auto");
        settings = briefing.settings;
        indexer = settings.plan && new Indexer(grid.store, settings, settings.plan);
      }
      replay(briefing.edits, grid.store);
      if (briefing.index !== undefined) indexer!.load(briefing.index);
    },

    findPaths(questions) {
      const index = indexer?.held();
      // With a repair half done, the choice among equal paths would depend on which worker got which share.
      index?.finish();
      const view = index?.view ?? grid.store.map.view(settings.movement);
      const records = unpackQuestions(questions).map((question) =>
        withWorkspace(view, (workspace) => {
          const result = workspace.answer(view, index, settings, question);
          return result.slice(0, Out.List + result[Out.Count]);
        }),
      );
      return concatenate(records, Float64Array);
    },

    prepare(part, parts) {
      const preparation = new Preparation(grid.store.map.view(settings.movement), settings.plan!, part, parts);
      let reported = performance.now();
      for (let fraction = preparation.step(); fraction < 1; fraction = preparation.step()) {
        if (performance.now() - reported < PROGRESS_INTERVAL_MS) continue;
        reported = performance.now();
        report(fraction);
      }
      return preparation.result!;
    },
  };
}
