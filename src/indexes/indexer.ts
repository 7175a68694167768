import type { Store } from "../grid/store.js";
import type { KernelView } from "../kernel/kernel-view.js";
import type { IndexPlan } from "../kernel/records.js";
import type { Settings } from "../settings/settings.js";
import { HeldIndex, type SavedIndex } from "./held-index.js";
import { Preparation, sizeRefusal } from "./preparation.js";

/** The building that is done between two reports of progress, in about the time of an expansion. */
const EFFORT_PER_REPORT = 2 ** 13;

/**
 * Keeps one finder's index. The index itself lives with the grid, where finders of the same settings share it,
 * so that a finder per unit costs neither memory nor time.
 */
export class Indexer {
  private readonly key: string;
  /** Whether this finder has been prepared at some time. */
  private isAttached = false;
  /** The first building, where it is done for `findPathAsync`, and the version of the grid that it is for. */
  private pending: { preparation: Preparation; version: number } | undefined;

  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly plan: IndexPlan,
  ) {
    this.key = [plan.kind, plan.hasCanonicalBounds, plan.clusterSize, settings.movement.key].join();
  }

  get isPrepared(): boolean {
    const index = this.stored();
    return this.isAttached && index !== undefined && (index.outlivesEdits || index.version === this.store.version);
  }

  /** The index that a query may use, if the grid has one for these settings. Nothing is built. */
  held(): HeldIndex | undefined {
    const { store } = this;
    const index = this.stored();
    if (index === undefined || (!this.isAttached && this.settings.algorithm === "auto")) return undefined;
    if (!index.view.isOf(store.map) || (index.version !== store.version && !index.followsEdits)) {
      // An index that does not follow edits is dropped at the first, and one that ran out of memory is not to be trusted.
      this.isAttached &&= !index.followsEdits;
      return void store.setIndex(this.key, undefined);
    }
    this.isAttached = true;
    index.version = store.version;
    return index;
  }

  /** The same for a search on the grid as it was at an earlier version. */
  heldFor(version: number): HeldIndex | undefined {
    const index = this.isAttached ? this.stored() : undefined;
    return index?.followsEdits || index?.version === version ? index : undefined;
  }

  /** The index for a query now, if any. A named algorithm builds it the first time. */
  forQuery(): HeldIndex | undefined {
    const index = this.held();
    if (index !== undefined || !this.buildsUnasked) return index;
    this.prepare();
    return this.held();
  }

  /** Call when a search is put off, so that `buildFurther` and `heldFor` can serve it. */
  expect(): void {
    if (this.held() === undefined && this.buildsUnasked) this.store.revision.becomeOwner();
  }

  /** Does a little of what `forQuery` would, unless the grid has moved on. Returns true once there is no more to do. */
  buildFurther(isCurrent: boolean, effort: number): boolean {
    const { store } = this;
    if (this.pending !== undefined && this.pending.version !== store.version)
      this.pending = void this.pending.preparation.dispose();
    if (!isCurrent || store.isDisposed || this.held() !== undefined || !this.buildsUnasked) return true;
    const view = this.ownView();
    if (!view.advance(effort)) return false;
    if (this.pending === undefined) this.suits();
    const { preparation } = (this.pending ??= {
      preparation: new Preparation(view, this.plan),
      version: store.version,
    });
    if (preparation.step() < 1) return false;
    this.pending = undefined;
    this.load(preparation.result!);
    return true;
  }

  prepare(onProgress?: (fraction: number) => void): void {
    const { store } = this;
    const { version } = store;
    let done = 0;
    const report = (fraction: number): void => {
      onProgress?.((done = Math.max(done, fraction)));
      if (store.version !== version) throw new Error("the grid was edited while it was being prepared.");
      // The callback may have used a clone, which turns the map to its own state.
      void store.map;
    };
    if (this.adopt()) this.held()!.finish();
    else if (this.suits()) this.build(report);
    onProgress?.(1);
  }

  /** Takes up the grid's index for these settings, if it has one that is as good as a new one. */
  adopt(): boolean {
    const index = this.stored();
    // After an edit, "auto" may have a better choice, and new landmarks are better than repaired ones.
    const isKept = index?.followsEdits && !index.outlivesEdits && this.settings.algorithm !== "auto";
    if (index?.madeAt !== this.store.version && !isKept) return false;
    this.isAttached = true;
    return this.held() !== undefined;
  }

  /** Takes what was prepared for the grid as it is now. */
  load(saved: SavedIndex): HeldIndex {
    const index = HeldIndex.load(this.ownView(), this.store.version, this.plan, saved);
    this.store.setIndex(this.key, index);
    this.isAttached = true;
    return index;
  }

  /** Throws if a named algorithm's index would be too large; for `"auto"`, returns whether it would not. */
  suits(): boolean {
    const refusal = this.refusal();
    if (refusal !== undefined && this.settings.algorithm !== "auto") throw refusal;
    return refusal === undefined;
  }

  refusal(): RangeError | undefined {
    return sizeRefusal(this.store.map.view(this.settings.movement), this.plan, this.settings.label);
  }

  private get buildsUnasked(): boolean {
    return !this.isAttached && this.settings.algorithm !== "auto";
  }

  private stored(): HeldIndex | undefined {
    return this.store.index(this.key) as HeldIndex | undefined;
  }

  private ownView(): KernelView {
    this.store.revision.becomeOwner();
    return this.store.map.view(this.settings.movement);
  }

  private build(report: (fraction: number) => void): void {
    const preparation = new Preparation(this.ownView(), this.plan);
    let index: HeldIndex | undefined;
    try {
      report(0);
      for (let fraction = preparation.step(); fraction < 1; fraction = preparation.step()) report(fraction);
      index = HeldIndex.load(preparation.view, this.store.version, this.plan, preparation.result!);
      while (!index.advance(EFFORT_PER_REPORT)) report(index.progress());
      this.store.setIndex(this.key, index.retain());
      this.isAttached = true;
    } finally {
      preparation.dispose();
      index?.release();
    }
  }
}
