import type { Revision } from "../grid/revision.js";
import type { Store } from "../grid/store.js";
import { ANY_EFFORT } from "../kernel/names.js";
import type { Question } from "../kernel/records.js";
import type { Indexer } from "../indexes/indexer.js";
import type { Path } from "./path.js";
import { checkUniform } from "../settings/refusals.js";
import type { Task } from "./scheduler.js";
import type { Settings } from "../settings/settings.js";
import { SteppedSearch } from "./stepped-search.js";

/** The work of one turn, in expansions: a fraction of a millisecond. */
const EFFORT_PER_TURN = 1024;

/** All that `findPathAsync` does, a turn at a time: the view, any index that is to be built, and then the search. */
export class AsyncSearch implements Task<Path> {
  /** It is handed on to the search, once there is one. */
  private readonly revision: Revision;
  private search: SteppedSearch | undefined;
  private readonly version: number;
  /** Searches that take turns put their own overlays on, which must not cost more than the turn. */
  private readonly usualEffort: number;
  private effort: number;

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
    this.effort = this.usualEffort = EFFORT_PER_TURN + avoid.length + penalties.length;
  }

  takeTurn(): Path | undefined {
    const wasAside = this.revision.isAside;
    const before = this.search?.expanded;
    const search = (this.search ??= this.getReady());
    search?.work(this.usualEffort, this.effort);
    // Others keep turning the map to their own states. If catching up with that takes a whole turn, turns must grow.
    if (search?.expanded !== before && search!.expanded > 0) this.effort = this.usualEffort;
    else if (wasAside) this.effort = Math.min(this.effort + this.usualEffort, ANY_EFFORT);
    return search?.path;
  }

  dispose(): void {
    if (this.search === undefined) this.revision.release();
    else this.search.dispose();
  }

  private getReady(): SteppedSearch | undefined {
    const { indexer, revision, settings, version } = this;
    if (settings.needsUniform) {
      const view = revision.map.view(settings.movement);
      if (!view.advance(this.effort)) return undefined;
      checkUniform(settings.label, view);
    }
    if (indexer?.buildFurther(this.store.version === version, this.effort) === false) return undefined;
    return new SteppedSearch(revision, indexer?.heldFor(version), settings, this.question, true);
  }
}
