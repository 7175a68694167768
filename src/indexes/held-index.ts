import type { KernelView } from "../kernel/kernel-view.js";
import { ANY_EFFORT, IndexTrait, type IndexHandle, type IndexKind } from "../kernel/names.js";
import { listOf, writeIndexPlan, type IndexPlan } from "../kernel/records.js";
import { Resource } from "../kernel/resource.js";
import { KIND_NAMES, type Algorithm } from "../settings/algorithms.js";

/** What a preparation makes, and all that is saved of an index. */
export interface SavedIndex {
  readonly kind: IndexKind;
  readonly payload: Int32Array;
}

/** An index in the kernel, and the version of its grid that it describes. */
export class HeldIndex extends Resource<IndexHandle> {
  /** What to report for the paths that it finds. */
  readonly algorithm: Algorithm;
  readonly followsEdits: boolean;
  readonly outlivesEdits: boolean;
  /** The version that it was prepared for. */
  readonly madeAt: number;
  private copy: SavedIndex | undefined;

  private constructor(
    readonly view: KernelView,
    handle: IndexHandle,
    private readonly kind: IndexKind,
    public version: number,
  ) {
    const { instance } = view.map;
    super(instance, handle, { measure: instance.kernel.indexBytes });
    const traits = instance.kernel.indexTraits(handle);
    this.madeAt = version;
    this.algorithm = KIND_NAMES[kind];
    this.followsEdits = (traits & IndexTrait.FollowsEdits) !== 0;
    this.outlivesEdits = (traits & IndexTrait.OutlivesEdits) !== 0;
  }

  /** One that follows edits has yet to build itself, which `advance` or its first query does. */
  static load(view: KernelView, version: number, plan: IndexPlan, { kind, payload }: SavedIndex): HeldIndex {
    const { map } = view;
    const { instance } = map;
    try {
      view.update();
      const copy = instance.kernel.newInts(payload.length);
      instance.ints(copy).set(payload);
      writeIndexPlan(instance, { ...plan, kind });
      const handle = KIND_NAMES[kind] === undefined ? null : instance.kernel.loadIndex(view.handle, copy);
      if (!handle) throw new Error("the index is damaged: its contents do not fit this grid. Prepare it again.");
      const index = new HeldIndex(view, handle, kind, version);
      index.settle(map);
      return index;
    } catch (error) {
      throw map.abandon(error, "hold this index");
    }
  }

  /** Builds or repairs it a little more, on a map that is at its grid's state. Returns true once nothing is left. */
  advance(effort: number): boolean {
    const { instance, view } = this;
    try {
      view.update();
      const isDone = Boolean(instance.kernel.updateIndex(this.handle, effort, true));
      this.settle(view.map);
      return isDone;
    } catch (error) {
      throw view.map.abandon(error, "build this index");
    }
  }

  finish(): void {
    while (!this.advance(ANY_EFFORT));
  }

  /** About the share of its building that is done; 0 if it cannot say. */
  progress(): number {
    return this.instance.kernel.indexProgress(this.handle);
  }

  saved(): SavedIndex {
    return { kind: this.kind, payload: this.instance.ints(this.instance.kernel.indexPayload(this.handle)).slice() };
  }

  /** The same, as one object for as long as the index lives, so that workers can tell whether they have it. */
  savedOnce(): SavedIndex {
    return (this.copy ??= this.saved());
  }

  /** For a kind with goal bounds: the two corners of each direction's box, or nothing for a cell that has none. */
  boxCorners(point: number): Float64Array {
    return listOf(this.instance.doubles(this.instance.kernel.listBoxCorners(this.handle, point))).slice();
  }
}
