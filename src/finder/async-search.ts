import type { Revision } from "../grid/revision.js";
import type { Store } from "../grid/store.js";
import type { Question } from "../kernel/records.js";
import type { Indexer } from "./indexes/indexer.js";
import type { Path } from "./path.js";
import { checkUniform } from "./refusals.js";
import type { Task } from "./scheduler.js";
import type { Settings } from "./settings.js";
import { SteppedSearch } from "./stepped-search.js";

/** The work of one turn, in expansions: a fraction of a millisecond. */
const EFFORT_PER_TURN = 1024;

/** All that `findPathAsync` does, a turn at a time: the view, any index that is to be built, and then the search. */
export class AsyncSearch implements Task<Path> {
  /** It is handed on to the search. */
  private revision: Revision | undefined;
  private search: SteppedSearch | undefined;
  private readonly version: number;
  /** Searches that take turns put their own overlays on, which must not cost more than the turn. */
  private readonly effort: number;

  constructor(
    private readonly store: Store,
    private readonly indexer: Indexer | undefined,
    private readonly settings: Settings,
    private readonly question: Question,
  ) {
    const { avoid, penalties } = question.conditions;
    indexer?.expect();
    this.revision = store.revision.share();
    this.version = store.version;
    this.effort = EFFORT_PER_TURN + avoid.length + penalties.length;
  }

  takeTurn(): Path | undefined {
    const search = (this.search ??= this.getReady());
    search?.work(this.effort, this.effort);
    return search?.path;
  }

  dispose(): void {
    this.revision?.release();
    this.search?.dispose();
  }

  private getReady(): SteppedSearch | undefined {
    const { indexer, settings, version } = this;
    const revision = this.revision!;
    if (settings.needsUniform) {
      const view = revision.map.view(settings.movement);
      if (!view.advance(this.effort)) return undefined;
      checkUniform(settings.label, view);
    }
    if (indexer?.buildFurther(this.store.version === version, this.effort) === false) return undefined;
    this.revision = undefined;
    return new SteppedSearch(revision, indexer?.heldFor(version), settings, this.question, true);
  }
}
