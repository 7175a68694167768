import { IndexKind } from "../../../assembly/prepared/kinds.js";
import type { Store } from "../../grid/store.js";
import { checkTerrain, type IndexPlan, type Settings } from "../settings.js";
import { Index } from "./index-resource.js";
import { preparePayload, sizeRefusal } from "./preparation.js";

/**
 * Keeps one finder's index. The index itself lives with the grid, where finders of the same settings share it,
 * so that a finder per unit costs neither memory nor time.
 */
export class Indexer {
  private readonly key: string;
  /** Whether this finder has been prepared at some time. */
  private isAttached = false;

  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly plan: IndexPlan,
  ) {
    this.key = [plan.kind, plan.setting, plan.rule, plan.agentSize, plan.diagonalCost].join();
  }

  get isPrepared(): boolean {
    return this.isAttached && this.isHeld;
  }

  /** Whether the grid has an index for these settings that is up to date, whichever finder made it. */
  private get isHeld(): boolean {
    return this.store.index(this.key)?.version === this.store.version;
  }

  /** The index for a query now, if any. A named algorithm builds it the first time; some kinds repair it. */
  forQuery(): Index | undefined {
    const { store, key } = this;
    const held = store.index(key);
    const isCurrent = held?.version === store.version;
    if (held !== undefined && (isCurrent || this.followsEdits)) {
      this.isAttached = true;
      return isCurrent && held.terrain === store.terrain ? held : this.update(held);
    }
    if (!this.isAttached || this.followsEdits) this.build();
    else store.setIndex(key, undefined);
    return store.index(key);
  }

  prepare(onProgress?: (fraction: number) => void): void {
    if (this.isHeld || (this.isAttached && this.followsEdits)) this.forQuery();
    else this.build(onProgress);
    onProgress?.(1);
  }

  /** Takes a payload that was made for the grid as it is now. */
  load(payload: Int32Array): void {
    const { store } = this;
    store.makeRoom();
    store.setIndex(this.key, Index.load(store.terrain, store.version, this.plan, payload));
    this.isAttached = true;
  }

  /** Throws if the grid does not suit a named algorithm; for `"auto"`, returns whether it suits. */
  suits(): boolean {
    const { terrain } = this.store;
    const isAuto = this.settings.algorithm === "auto";
    checkTerrain(this.settings, terrain);
    if (isAuto && !terrain.isUniform) return false;
    const refusal = sizeRefusal(terrain, this.plan, this.settings.label);
    if (refusal !== undefined && !isAuto) throw refusal;
    return refusal === undefined;
  }

  /** Whether a query after an edit repairs the index. */
  get followsEdits(): boolean {
    return this.plan.kind === IndexKind.Jumps || this.plan.kind === IndexKind.Clusters;
  }

  private build(onProgress?: (fraction: number) => void): void {
    if (!this.suits()) return;
    const { store } = this;
    const { version } = store;
    const terrain = store.terrain.retain();
    try {
      onProgress?.(0);
      const payload = preparePayload(terrain, this.plan, { onProgress });
      if (store.version !== version) throw new Error("the grid was edited while it was being prepared.");
      this.load(payload);
    } finally {
      terrain.release();
    }
  }

  /** Brings an index over to the terrain that its grid has moved to, or repairs it. */
  private update(held: Index): Index {
    const { store, key } = this;
    if (held.instance !== store.terrain.instance || !this.followsEdits) {
      this.load(held.payload());
    } else {
      try {
        store.setIndex(key, held.repaired(store.terrain, store.version));
      } catch (error) {
        store.setIndex(key, undefined);
        throw error;
      }
    }
    return store.index(key)!;
  }
}
